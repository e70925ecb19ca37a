import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Those of the texts that some file under the folder holds, in upper or lower case. */
export async function foundOnDisk(folder, texts) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const found = new Set();
  for (const entry of entries.filter((entry) => entry.isFile())) {
    const content = (await readFile(join(entry.parentPath, entry.name), 'latin1')).toLowerCase();
    for (const text of texts) if (content.includes(Buffer.from(text).toString('latin1').toLowerCase())) found.add(text);
  }
  return [...found];
}
