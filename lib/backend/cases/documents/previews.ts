import type { Services } from '../../platform/context';
import { describeFailure, errorCode } from '../../platform/failures';
import type { Rendered, View } from './render';

/** The ids that this process is writing, so that two readers of one page do not write it over each other. */
const beingKept = new Set<string>();

const idOf = (fileId: string, { size, page, degrees }: View) => `${fileId}-${size}-${page}-${degrees}`;

/** A backup has the rows without the bytes, which are then made again. */
export async function keptPreview({ db, files }: Services, fileId: string, view: View): Promise<Rendered | undefined> {
  const id = idOf(fileId, view);
  const row = await db.selectFrom('previews').select('page_count').where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  return files.read(id).then(
    (jpeg) => ({ jpeg, pageCount: row.page_count }),
    (error) => (errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error)),
  );
}

async function store({ db, files }: Services, fileId: string, id: string, { jpeg, pageCount }: Rendered) {
  // The row comes first, so that a crash leaves no bytes of which the clean-up knows nothing.
  await db
    .insertInto('previews')
    .values({ id, file_id: fileId, page_count: pageCount })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await files.put(id, jpeg);
  // An erasure may have come and gone while the page was drawn.
  const file = await db.selectFrom('files').select('removed_at').where('id', '=', fileId).executeTakeFirst();
  if (file?.removed_at !== null) await files.delete(id);
}

/** A full disk is no reason to withhold a page that has been drawn, so a failure is only logged. */
export async function keepPreview(services: Services, fileId: string, view: View, rendered: Rendered): Promise<void> {
  const id = idOf(fileId, view);
  if (beingKept.has(id)) return;
  beingKept.add(id);
  await store(services, fileId, id, rendered)
    .catch((error) => services.log.warn({ failure: describeFailure(error) }, 'preview not kept'))
    .finally(() => beingKept.delete(id));
}

/** Their rows go with the document's. */
export async function deletePreviews({ db, files }: Services, fileId: string): Promise<void> {
  for (const { id } of await db.selectFrom('previews').select('id').where('file_id', '=', fileId).execute()) {
    await files.delete(id);
  }
}
