import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { sqlitePath } from '../platform/storage';
import { administer } from './services';

/** The database of a portal whose backend has been closed, for `openPortal({ from })`. Documents are left out. */
export async function copyDatabase({ remote, settings }) {
  if (remote) {
    const template = `${remote.name}_copy`;
    await administer(`create database ${template} template ${remote.name}`);
    return { template };
  }
  const path = sqlitePath(settings.dataDir);
  return { content: await readFile(path), mode: (await stat(path)).mode };
}

export async function placeSqlite({ content, mode }, dataDir) {
  await mkdir(dataDir);
  await writeFile(sqlitePath(dataDir), content, { mode });
}
