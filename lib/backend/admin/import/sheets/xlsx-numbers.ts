import { DAY } from '../../../platform/durations';
import type { ReadPart } from './xlsx-parts';

const EPOCHS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
const LAST_SERIAL = 200_000;

export type DateSystem = keyof typeof EPOCHS;

/** Excel counts days, and gives the time as their fraction. */
export function dateOfSerial(serial: number, system: DateSystem = 1900): string {
  return new Date(EPOCHS[system] + Math.floor(serial + 1e-7) * DAY).toISOString().slice(0, 10);
}

const isBuiltInDate = (id: number) =>
  (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);

/** The number format of each cell style, without its quoted text and its colours. */
export async function readFormats(read: ReadPart, path: string): Promise<string[]> {
  const custom = new Map<number, string>();
  const ids: number[] = [];
  let list = '';
  await read(path, {
    open(tag, { numFmtId, formatCode = '' }) {
      if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(tag)) list = tag;
      if (tag === 'numFmt' && list === 'numFmts') custom.set(Number(numFmtId), formatCode);
      if (tag === 'xf' && list === 'cellXfs') ids.push(Number(numFmtId));
    },
  });
  return ids.map(
    (id) => custom.get(id)?.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '') ?? (isBuiltInDate(id) ? 'ymd' : ''),
  );
}

export function numberText(stored: string, format: string, system: DateSystem): string {
  const value = Number(stored);
  if (Number.isNaN(value)) return stored;
  if (/[dy]/i.test(format) && value >= 1 && value < LAST_SERIAL) return dateOfSerial(value, system);
  // Excel keeps 15 digits. Past them lies the noise that would make 0.29 into 0.28, or digits that it has lost.
  if (Math.abs(value) >= 1e15) return value.toExponential().toUpperCase();
  const text = String(Number(value.toPrecision(15)));
  const width = /^[0\s-]+$/.test(format) ? format.replace(/[^0]/g, '').length : 0;
  return /^\d+$/.test(text) ? text.padStart(width, '0') : text;
}
