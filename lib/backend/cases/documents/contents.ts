import type { Insertable } from 'kysely';
import type { Services } from '../../platform/context';
import type { Tables } from '../../platform/database/database';
import { decrypt, encrypt, randomKey, UNDECRYPTABLE } from '../../platform/encryption/cipher';
import { codedError, errorCode } from '../../platform/failures';
import type { FileStore } from '../../platform/files/file-store';
import { Unreadable } from '../../platform/files/unreadable';
import { consuming } from '../../platform/pool/buffers';

/** A plain document is stored under its bare id, so the two forms never overwrite each other. */
const encryptedName = (id: string) => `${id}.enc`;

const bytesOf = (key: string) => Buffer.from(key, 'base64url');

export function putEncrypted(files: FileStore, id: string, key: string, content: Uint8Array): Promise<void> {
  return consuming(encrypt(bytesOf(key), id, content), (encrypted) => files.put(encryptedName(id), encrypted));
}

export async function readEncrypted(files: FileStore, id: string, key: string): Promise<Buffer> {
  return consuming(await files.read(encryptedName(id)), async (encrypted) => decrypt(bytesOf(key), id, encrypted));
}

export async function deleteBothForms(files: FileStore, id: string): Promise<void> {
  await Promise.all([files.delete(id), files.delete(encryptedName(id))]);
}

/** A new document's own key, and how its row holds that. */
export function newContentKey({ vault }: Pick<Services, 'vault'>) {
  const key = randomKey().toString('base64url');
  return { key, columns: { content_key: vault.wrap(key), is_plain: 0 } };
}

/** The row comes first, so that a crash leaves no bytes of which the clean-up knows nothing. */
export async function addDocument(services: Services, row: Insertable<Tables['files']>, content: Uint8Array) {
  const { key, columns } = newContentKey(services);
  await services.db
    .insertInto('files')
    .values({ ...row, ...columns })
    .execute();
  await putEncrypted(services.files, row.id, key, content);
}

/** Fails with the code ENOENT when its bytes, or its key, are gone, and as `Unreadable` when the bytes are altered. */
export async function readDocument({ db, files, vault, log }: Services, id: string): Promise<Buffer> {
  const stored = db.selectFrom('files').select(['content_key', 'is_plain']).where('id', '=', id);
  let row = await stored.executeTakeFirst();
  if (row?.is_plain && !row.content_key) {
    const plain = await files.read(id).catch((error) => errorCode(error) === 'ENOENT' || Promise.reject(error));
    if (plain !== true) return plain;
    // It may have been encrypted this very moment.
    row = await stored.executeTakeFirst();
  }
  if (!row?.content_key) throw codedError('ENOENT', 'There is no such document');
  return readEncrypted(files, id, vault.unwrap(row.content_key)).catch((error) => {
    if (errorCode(error) !== UNDECRYPTABLE) throw error;
    log.warn({ file: id }, 'stored document is damaged');
    throw new Unreadable('damaged');
  });
}
