import { randomUUID } from 'node:crypto';
import { access, constants, mkdir, readFile, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { limits } from '@/lib/domain/limits';
import { codedError, Outage } from '../failures';
import type { FileStore } from './file-store';
import { deleteWritten, writeDurably } from './write-durably';

async function checkFolder(root: string): Promise<void> {
  await access(root, constants.R_OK | constants.W_OK).catch((error) => {
    throw new Outage('document storage', error);
  });
  const { blocks, bavail, bsize } = await statfs(root);
  // Some network file systems report no size at all.
  if (blocks > 0 && bavail * bsize < limits.fileBytes) throw codedError('ENOSPC', 'No room for one more document');
  const probe = join(root, `health-${randomUUID()}`);
  await writeDurably(probe, Buffer.from('ok'));
  await deleteWritten(probe);
}

export async function openDiskStore(root: string): Promise<FileStore> {
  await mkdir(root, { recursive: true, mode: 0o700 });
  const pathOf = (id: string) => join(root, id.slice(0, 2), id);
  return {
    put: (id, content) => writeDurably(pathOf(id), content),
    read: (id) => readFile(pathOf(id)),
    delete: (id) => deleteWritten(pathOf(id)),
    check: () => checkFolder(root),
  };
}
