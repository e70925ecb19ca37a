import { createHmac } from 'node:crypto';
import { mayDeleteBytes } from '../../cases/documents/clean-up';
import { deleteBothForms, putEncrypted } from '../../cases/documents/contents';
import { deletePreviews } from '../../cases/documents/previews';
import type { Services } from '../../platform/context';
import { noteEncryption } from '../../platform/encryption/state';
import { errorCode } from '../../platform/failures';
import { consuming } from '../../platform/pool/buffers';

const BATCH = 50;

/**
 * Only who has the document can work it out. Unlike a random key, it is the same whenever a document is converted or
 * an older backup of it is restored, so none of these can leave bytes that the others' rows do not open.
 */
export const keyForPlainDocument = (id: string, content: Uint8Array) =>
  createHmac('sha256', id).update(content).digest('base64url');

/** False for one whose bytes are missing, or that has been removed meanwhile. */
async function addEncryptedForm({ db, files, vault }: Services, id: string): Promise<boolean> {
  const plain = await files.read(id).catch((error) => errorCode(error) === 'ENOENT' || Promise.reject(error));
  if (plain === true) return false;
  const key = keyForPlainDocument(id, plain);
  await consuming(plain, () => putEncrypted(files, id, key, plain));
  const { numUpdatedRows } = await db
    .updateTable('files')
    .set({ content_key: vault.wrap(key) })
    .where((eb) => eb.and({ id, removed_at: null }))
    .executeTakeFirst();
  if (numUpdatedRows > 0) return true;
  // Once its row is gone, the clean-up would never find these bytes.
  if (!(await db.selectFrom('files').select('id').where('id', '=', id).executeTakeFirst())) {
    await deleteBothForms(files, id);
  }
  return false;
}

async function deletePlainForms(services: Services, ids: string[]): Promise<void> {
  for (const id of ids) {
    await deletePreviews(services, id);
    await services.files.delete(id);
  }
  await services.transact([], async (tx) => {
    await tx.deleteFrom('previews').where('file_id', 'in', ids).execute();
    await tx.updateTable('files').set({ is_plain: 0 }).where('id', 'in', ids).execute();
    await noteEncryption(tx, { is_scrub_due: 1, converted_at: services.now() });
  });
}

/**
 * Encrypts the documents that were stored plain. Each is whole in its new form, with its key in its row, before the
 * old form goes, so a kill at any moment loses none. False if it had to stop before the end.
 */
export async function convertDocuments(services: Services, stopping: AbortSignal): Promise<boolean> {
  for (let after = ''; !stopping.aborted; ) {
    const batch = await services.db
      .selectFrom('files')
      .select(['id', 'content_key'])
      .where((eb) => eb('is_plain', '=', eb.lit(1)))
      .where('removed_at', 'is', null)
      .where('id', '>', after)
      .orderBy('id')
      .limit(BATCH)
      .execute();
    if (batch.length === 0) return true;
    const encrypted: string[] = [];
    for (const { id, content_key } of batch) {
      if (stopping.aborted) return false;
      if (content_key || (await addEncryptedForm(services, id))) encrypted.push(id);
      after = id;
    }
    if (!(await mayDeleteBytes(services))) return false;
    if (encrypted.length > 0) await deletePlainForms(services, encrypted);
  }
  return false;
}
