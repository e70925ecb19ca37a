import { readFile, stat } from 'node:fs/promises';
import { readCsv } from './csv';
import { decodeText } from './decode';
import { MOST_BYTES, refusal, type Sheet } from './sheet';
import { readXlsx } from './xlsx';

const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';

/** By what the file holds, whatever its name says. */
export async function readSheets(file: string, encoding?: string): Promise<Sheet[]> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw refusal(`There is no file ${file}.`);
  if (found.size > MOST_BYTES) throw refusal('The file is larger than the limit of 50 MB. Please split it.');
  const bytes = await readFile(file);
  const signature = bytes.subarray(0, 4).toString('hex');
  if (signature === ZIP) return readXlsx(bytes);
  if (signature === OLD_OFFICE) {
    throw refusal(
      'The file is an old .xls workbook, or is locked with a password. Please save it as xlsx, without one.',
    );
  }
  const isText = !bytes.subarray(0, 4096).includes('\0\0') && !/^\s*(%PDF|<)/.test(bytes.toString('latin1', 0, 20));
  if (!isText) throw refusal('The file is neither CSV nor xlsx. Please open it in a spreadsheet and save it as one.');
  return [readCsv(decodeText(bytes, encoding))];
}
