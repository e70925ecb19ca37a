import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const asStored = (text) => Buffer.from(text).toString('latin1').toLowerCase();

/** Those of the texts that some file under the folder holds, in upper or lower case. */
export async function foundOnDisk(folder, texts) {
  const wanted = texts.map((text) => ({ text, stored: asStored(text) }));
  // One pass over a file for all texts, since there can be thousands.
  const escaped = wanted.map(({ stored }) => stored.replace(/\W/g, '\\$&'));
  const startOfAny = new RegExp(`(?=${escaped.join('|')})`, 'g');

  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const found = new Set();
  for (const entry of entries.filter((entry) => entry.isFile())) {
    const content = (await readFile(join(entry.parentPath, entry.name), 'latin1')).toLowerCase();
    for (const { index } of content.matchAll(startOfAny)) {
      for (const { text, stored } of wanted) if (content.startsWith(stored, index)) found.add(text);
    }
  }
  return [...found];
}
