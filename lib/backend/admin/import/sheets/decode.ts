import { isUtf8 } from 'node:buffer';
import { refusal } from './sheet';

const MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
const SAVE_AS_UTF8 = 'Save it as "CSV UTF-8" or as xlsx';

/** Not a detector: on a short list, chardet and jschardet misread UTF-16 without a mark, and take GBK for another. */
function guessEncoding(bytes: Buffer): string {
  const start = bytes.subarray(0, 400);
  const marked = MARKS[start.subarray(0, 2).toString('hex')];
  if (marked) return marked;
  const zerosAt = (parity: number) => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > start.length / 4) return 'utf-16le';
  if (zerosAt(0) > start.length / 4) return 'utf-16be';
  if (isUtf8(bytes)) return 'utf-8';

  const text = bytes.toString('latin1');
  const lineOf = (index: number) => text.slice(0, index).split('\n').length;
  // In Western text an accent stands between plain letters. A Chinese name, or UTF-8, is a run of high bytes.
  const run = text.search(
    /[\x81-\x9f\xa1-\xfe](?:[\x40-\x7e]?[\xa1-\xfe]){3}|[\xc2\xc3][\x80-\xbf]|\xe2\x80|\xef\xbb\xbf/,
  );
  if (run < 0) return 'windows-1252';
  throw refusal(
    `The file is not UTF-8 throughout, and the characters on line ${lineOf(run)} could be read in several ways. ` +
      `${SAVE_AS_UTF8}, or name its encoding, like --encoding gbk or --encoding big5.`,
  );
}

export function decodeText(bytes: Buffer, encoding = guessEncoding(bytes)): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // As a stream, because some versions of Node otherwise read Windows-1252 as Latin-1 and lose its apostrophes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch (error) {
    if (error instanceof RangeError)
      throw refusal(`There is no encoding "${encoding}". Try gbk, big5 or windows-1252.`);
    throw refusal(`The file is not written in ${encoding}. ${SAVE_AS_UTF8}.`);
  }
}
