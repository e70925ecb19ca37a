import { access, constants, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileStore } from './file-store';
import { deleteWritten, writeDurably } from './write-durably';

export async function openDiskStore(root: string): Promise<FileStore> {
  await mkdir(root, { recursive: true, mode: 0o700 });
  const pathOf = (id: string) => join(root, id.slice(0, 2), id);
  return {
    put: (id, content) => writeDurably(pathOf(id), content),
    read: (id) => readFile(pathOf(id)),
    delete: (id) => deleteWritten(pathOf(id)),
    check: () => access(root, constants.R_OK | constants.W_OK),
  };
}
