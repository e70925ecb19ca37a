import { createHmac } from 'node:crypto';
import type { Services } from '../../platform/context';
import { UNDECRYPTABLE } from '../../platform/encryption/cipher';
import { describeFailure, errorCode } from '../../platform/failures';
import { deleteBothForms, putEncrypted, readEncrypted } from './contents';
import type { Rendered, View } from './render';
import type { FileRow } from './stored-files';

/** The ids that this process is writing, so that two readers of one page do not write it over each other. */
const beingKept = new Set<string>();

/** Its key comes from its document's, and so dies with that. A document that is still plain keeps no previews. */
function placeOf({ vault }: Services, file: FileRow, { size, page, degrees }: View) {
  if (file.is_plain || !file.content_key) return undefined;
  const id = `${file.id}-${size}-${page}-${degrees}`;
  return { id, key: createHmac('sha256', vault.unwrap(file.content_key)).update(id).digest('base64url') };
}

/** One that is missing or damaged is made again. A backup has the rows without the bytes. */
export async function keptPreview(services: Services, file: FileRow, view: View): Promise<Rendered | undefined> {
  const { db, files } = services;
  const place = placeOf(services, file, view);
  const row = place && (await db.selectFrom('previews').selectAll().where('id', '=', place.id).executeTakeFirst());
  if (!row) return undefined;
  return readEncrypted(files, place.id, place.key).then(
    (jpeg) => ({ jpeg, pageCount: row.page_count }),
    (error) => (['ENOENT', UNDECRYPTABLE].includes(errorCode(error) ?? '') ? undefined : Promise.reject(error)),
  );
}

async function store({ db, files }: Services, fileId: string, id: string, key: string, { jpeg, pageCount }: Rendered) {
  // The row comes first, so that a crash leaves no bytes of which the clean-up knows nothing.
  await db
    .insertInto('previews')
    .values({ id, file_id: fileId, page_count: pageCount })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await putEncrypted(files, id, key, jpeg);
  // An erasure may have come and gone while the page was drawn.
  const file = await db.selectFrom('files').select('removed_at').where('id', '=', fileId).executeTakeFirst();
  if (file?.removed_at !== null) await deleteBothForms(files, id);
}

/** A full disk is no reason to withhold a page that has been drawn, so a failure is only logged. */
export async function keepPreview(services: Services, file: FileRow, view: View, rendered: Rendered): Promise<void> {
  const place = placeOf(services, file, view);
  if (!place || beingKept.has(place.id)) return;
  beingKept.add(place.id);
  await store(services, file.id, place.id, place.key, rendered)
    .catch((error) => services.log.warn({ failure: describeFailure(error) }, 'preview not kept'))
    .finally(() => beingKept.delete(place.id));
}

/** Their rows go with the document's. */
export async function deletePreviews({ db, files }: Services, fileId: string): Promise<void> {
  for (const { id } of await db.selectFrom('previews').select('id').where('file_id', '=', fileId).execute()) {
    await deleteBothForms(files, id);
  }
}
