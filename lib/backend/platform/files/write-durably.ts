import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

export const partial = (path: string) => `${path}.part`;

export async function syncFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and its renames need no such step.
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

/** The file appears whole or not at all, and is on the disk when this resolves. */
export async function writeDurably(path: string, content: Uint8Array | AsyncIterable<Uint8Array>): Promise<void> {
  const folder = dirname(path);
  if (await mkdir(folder, { recursive: true, mode: 0o700 })) await syncFolder(dirname(folder));
  try {
    // A new file, so that two writers never mix their bytes in one.
    await rm(partial(path), { force: true });
    await writeFile(partial(path), content, { flag: 'wx', mode: 0o600, flush: true });
    await rename(partial(path), path);
  } catch (error) {
    await rm(partial(path), { force: true });
    throw error;
  }
  await syncFolder(folder);
}

/** Also removes what a crash left half written. */
export async function deleteWritten(path: string): Promise<void> {
  await Promise.all([path, partial(path)].map((file) => rm(file, { force: true })));
}
