import { deleteBothForms, putEncrypted } from '../../cases/documents/contents';
import type { Db } from '../../platform/database/database';
import type { Vault } from '../../platform/encryption/vault';
import type { FileStore } from '../../platform/files/file-store';
import { keyForPlainDocument } from '../encryption/convert';
import type { FileRow } from './copy-documents';
import { documentOfEntry, tableOfEntry } from './format';
import { type Backup, readBackup } from './read';
import { jsonOfBatch } from './rows';

const WRITES_AT_ONCE = 8;

/**
 * Each is encrypted under the key that it had, so data that shares the store still opens it. Resolves to the keys of
 * those that were plain when the backup was made, which their rows have yet to be given.
 */
export async function putDocuments(backup: Backup, files: FileStore, advance: (done: number) => void) {
  const keys = new Map<string, string | null>();
  const newKeys = new Map<string, string>();
  const waiting: [string, Buffer][] = [];
  let done = 0;

  function put([id, content]: [string, Buffer]) {
    const key = keys.get(id) ?? keyForPlainDocument(id, content);
    if (!keys.get(id)) newKeys.set(id, key);
    return putEncrypted(files, id, key, content);
  }

  async function flush() {
    done += (await Promise.all(waiting.splice(0).map(put))).length;
    advance(done);
  }

  for await (const { name, content } of readBackup(backup)) {
    if (tableOfEntry(name) === 'files') {
      for (const row of JSON.parse(await jsonOfBatch(content)) as FileRow[]) keys.set(row.id, row.content_key);
    }
    const id = documentOfEntry(name);
    if (id && waiting.push([id, content]) === WRITES_AT_ONCE) await flush();
  }
  await flush();
  return newKeys;
}

/** They stay marked as plain, so that the portal deletes any plain form that the store still has. */
export async function giveKeys(db: Db, vault: Vault, keys: Map<string, string>): Promise<void> {
  for (const [id, key] of keys) {
    await db
      .updateTable('files')
      .set({ content_key: vault.wrap(key) })
      .where('id', '=', id)
      .execute();
  }
}

/** What the replaced data had stored and the new data does not know of, so that no erasure would ever find it. */
export async function deleteLeftOver(files: FileStore, old: { id: string }[], restored: Set<string>): Promise<void> {
  for (const { id } of old) await (restored.has(id) ? files.delete(id) : deleteBothForms(files, id));
}
