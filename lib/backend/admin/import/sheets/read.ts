import { readFile, stat } from 'node:fs/promises';
import { FILE_TOO_LARGE, importLimits } from '@/lib/domain/import';
import { readCsv } from './csv';
import { decodeText } from './decode';
import { refusal, type Sheet } from './sheet';
import { readXlsx } from './xlsx';

const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';

export async function readWithinLimit(file: string): Promise<Buffer> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw refusal(`There is no file ${file}.`);
  if (found.size > importLimits.bytes) throw refusal(FILE_TOO_LARGE);
  return readFile(file);
}

export const isWorkbook = (bytes: Buffer) => bytes.subarray(0, 4).toString('hex') === ZIP;

/** By what the file holds, whatever its name says. */
export async function readSheets(bytes: Buffer, encoding: string | undefined, isFull = false): Promise<Sheet[]> {
  if (isWorkbook(bytes)) return readXlsx(bytes);
  if (bytes.subarray(0, 4).toString('hex') === OLD_OFFICE) {
    throw refusal(
      'The file is an old .xls workbook, or is locked with a password. Please save it as xlsx, without one.',
    );
  }
  const isText = !bytes.subarray(0, 4096).includes('\0\0') && !/^\s*(%PDF|<)/.test(bytes.toString('latin1', 0, 20));
  if (!isText) throw refusal('The file is neither CSV nor xlsx. Please open it in a spreadsheet and save it as one.');
  return [readCsv(decodeText(bytes, encoding), isFull)];
}
