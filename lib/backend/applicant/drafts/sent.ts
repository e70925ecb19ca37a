import type { Db } from '../../platform/database/database';
import { inBatches } from '../../platform/database/expressions';
import { DRAFT_LIFETIME, deleteDrafts } from './delete';
import { draftOnDevice, overtaken } from './find';
import type { StoredDraft } from './tables';

/** The case that a draft of this device's became: the one with `draftId`, or else its latest for this lead. */
export function findSent(db: Db, device: string | null, leadId: number, draftId: number | undefined, now: number) {
  return db
    .selectFrom('sent_drafts')
    .select(['draft_id', 'case_id'])
    .where((eb) => eb.and({ key_hash: device ?? '', ...(draftId ? { draft_id: draftId } : { lead_id: leadId }) }))
    .where('created_at', '>', now - DRAFT_LIFETIME)
    .orderBy('case_id', 'desc')
    .executeTakeFirst();
}

interface Submission {
  device: string | null;
  leadId: number;
  /** The draft as the applicant saw it, if the caller says. */
  seen: { id: number; version: number } | undefined;
}

/** The draft that this submission ends. One that has moved on since would lose its newer answers and files. */
export async function draftToSubmit(db: Db, { device, leadId, seen }: Submission, now: number) {
  const draft = await draftOnDevice(db, device, leadId, now);
  if (!seen) return draft;
  if (draft?.id === seen.id && draft.revision === seen.version) return draft;
  if (draft?.id === seen.id || (await findSent(db, device, leadId, seen.id, now))) throw overtaken();
  // It has expired or was cleared, and the answers on screen are all there is. Another that the device holds stays.
  return undefined;
}

/** Whoever holds the draft learns of the case by that, and never by an IC or a phone. */
export async function endSubmittedDraft(tx: Db, { id, lead_id }: StoredDraft, case_id: number, now: number) {
  const keys = await tx.selectFrom('draft_keys').selectAll().where('draft_id', '=', id).execute();
  for (const batch of inBatches(keys)) {
    await tx
      .insertInto('sent_drafts')
      .values(batch.map((key) => ({ ...key, lead_id, case_id, created_at: now })))
      .execute();
  }
  await deleteDrafts(tx, [{ id }], now);
}
