import type { NotNull } from 'kysely';
import { type DocumentType, documentTypes } from '@/lib/domain/documents';
import type { FileRow } from '../../cases/documents/stored-files';
import { fileIdIn, presentFile } from '../../cases/documents/stored-files';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { draftsOpenedBy } from './find';

const unattached = { case_id: null, removed_at: null };

export async function filesOfDraft(db: Db, draft_id: number) {
  const files = await db
    .selectFrom('files')
    .selectAll()
    .where((eb) => eb.and({ draft_id, ...unattached }))
    .orderBy('sort_order')
    .$narrowType<{ document_type: NotNull }>()
    .execute();
  return files.map((file) => ({ ...presentFile(file), type: file.document_type }));
}

type Listed = { type: DocumentType; url: string };

type Urls = Partial<Record<DocumentType, string[] | null>>;

export const listedIn = (urls: Urls): Listed[] =>
  documentTypes.flatMap((type) => (urls[type] ?? []).map((url) => ({ type, url })));

/** A file that is gone, or someone else's, is left out: that must not keep the answers from being saved. */
export async function keepFiles(
  tx: Db,
  draft_id: number,
  device: string,
  listed: Listed[],
  now: number,
): Promise<void> {
  const held = await filesOfDraft(tx, draft_id);
  const change = (url: string) =>
    tx.updateTable('files').where((eb) => eb.and({ id: fileIdIn(url) ?? '', ...unattached }));

  for (const { url } of held.filter((file) => !listed.some(({ url }) => url === file.url))) {
    await change(url).set({ draft_id: null, removed_at: now }).execute();
  }
  for (const [sort_order, { type, url }] of listed.entries()) {
    await change(url)
      .set({ draft_id, document_type: type, sort_order })
      .where((eb) => eb('draft_id', '=', draft_id).or(eb.and({ draft_id: null, visitor_hash: device })))
      .execute();
  }
}

/** A draft's files open on every device that holds the draft. */
export async function opensFileOfDraft({ db, now }: Services, device: string, file: FileRow): Promise<boolean> {
  const drafts = await draftsOpenedBy(db, device, now()).select('drafts.id').execute();
  return drafts.some(({ id }) => id === file.draft_id);
}
