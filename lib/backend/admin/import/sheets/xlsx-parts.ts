import { unescape as decodeUrl } from 'node:querystring';
import { SaxesParser } from 'saxes';
import { type Entry, fromBufferPromise } from 'yauzl';
import { refusal } from './sheet';

/** Well above 200,000 full rows. The zip library holds each part to the size that it declares. */
const MOST_UNPACKED_BYTES = 1024 ** 3;

export type Attributes = Record<string, string | undefined>;

export interface Visitor {
  open?(tag: string, attributes: Attributes): void;
  /** `text` is what stood directly before the closing tag. */
  close?(tag: string, text: string): void;
}

/** Streams one XML part past a visitor. A part that is absent is empty. */
export type ReadPart = (path: string, visitor: Visitor) => Promise<void>;

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** A part's name is a URL, in which capitals do not matter. */
const partName = (path: string) => decodeUrl(path).toLowerCase();

/** Not exceljs, which finds no rows unless the parts have Excel's own names. docs/performance.md compares the two. */
export async function openParts(bytes: Buffer): Promise<{ has(path: string): boolean; read: ReadPart }> {
  const zip = await fromBufferPromise(bytes);
  const entries = new Map<string, Entry>();
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    entries.set(partName(entry.fileName), entry);
    unpacked += entry.uncompressedSize;
  }
  if (unpacked > MOST_UNPACKED_BYTES) throw refusal('The workbook unpacks to more than 1 GB. Please split it.');

  async function read(path: string, visitor: Visitor) {
    const entry = entries.get(partName(path));
    if (!entry) return;
    const parser = new SaxesParser({ position: false, xmlns: false });
    let text = '';
    const gather = (more: string) => {
      text += more;
    };
    parser.on('text', gather);
    parser.on('cdata', gather);
    parser.on('opentag', ({ name, attributes }) => {
      text = '';
      visitor.open?.(withoutPrefix(name), attributes);
    });
    parser.on('closetag', ({ name }) => visitor.close?.(withoutPrefix(name), text));
    for await (const chunk of (await zip.openReadStreamPromise(entry)).setEncoding('utf8')) parser.write(chunk);
    parser.close();
  }
  return { has: (path) => entries.has(partName(path)), read };
}
