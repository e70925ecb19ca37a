import { DAY } from '../../../platform/durations';
import type { Cell } from './sheet';
import type { ReadPart } from './xlsx-parts';

const EPOCHS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
const LAST_SERIAL = 200_000;

export type DateSystem = keyof typeof EPOCHS;

/** Excel counts days, and gives the time as their fraction. */
export function dateOfSerial(serial: number, system: DateSystem = 1900): string {
  return new Date(EPOCHS[system] + Math.floor(serial + 1e-7) * DAY).toISOString().slice(0, 10);
}

export interface NumberFormat {
  /** Without its quoted text and its colours. */
  code: string;
  /** Also a quoted one, which is shown but multiplies nothing. */
  hasPercentSign: boolean;
}

const GENERAL: NumberFormat = { code: '', hasPercentSign: false };

/** A workbook gives only the number of a built-in format. These codes stand for those that change a number's meaning. */
function builtInCode(id: number): string {
  if (id === 9 || id === 10) return '0%';
  if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return 'h:mm';
  return (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? 'ymd' : '';
}

/** The number format of each cell style. */
export async function readFormats(read: ReadPart, path: string): Promise<NumberFormat[]> {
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
  return ids.map((id) => {
    // `_%` only leaves a space as wide as the sign, to line amounts up with percentages.
    const shown = (custom.get(id) ?? builtInCode(id)).replace(/("[^"]*"|\\.)|\[[^\]]*\]|[_*]./g, '$1');
    return { code: shown.replace(/"[^"]*"|\\./g, ''), hasPercentSign: shown.includes('%') };
  });
}

/** Excel keeps 15 digits. Past them lies the noise that would make 0.29 into 0.28, or digits that it has lost. */
const withoutNoise = (value: number) => Number(value.toPrecision(15));

function timeOf(days: number): string {
  const minutes = Math.round(days * 24 * 60);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}

export function numberCell(stored: string, system: DateSystem, { code, hasPercentSign } = GENERAL): Cell {
  const value = Number(stored);
  if (Number.isNaN(value)) return stored;
  if (/[dy]/i.test(code) && value >= 1 && value < LAST_SERIAL) return dateOfSerial(value, system);
  if (hasPercentSign) return `${withoutNoise(code.includes('%') ? value * 100 : value)}%`;
  if (/:[ms]/i.test(code) && value >= 0 && value < 1) return timeOf(value);
  if (Math.abs(value) >= 1e15) return value.toExponential().toUpperCase();
  const number = withoutNoise(value);
  if (!Number.isInteger(number)) return number;
  const width = number >= 0 && /^[0\s-]+$/.test(code) ? code.replace(/[^0]/g, '').length : 0;
  return String(number).padStart(width, '0');
}
