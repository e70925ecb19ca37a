import { visitorHash } from '../../cases/documents/stored-files';
import { leadFor } from '../../firm/team/referral-codes';
import { done, type Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { deleteDrafts } from './delete';
import { filesOfDraft } from './files';
import { deviceKey, deviceLock, draftOnDevice } from './find';

export const getDraft: Operation<'GET /draft'> = async (context, { query }) => {
  const { db, request, now } = context;
  const lead = await leadFor(context, query.ref);
  const draft = await draftOnDevice(db, visitorHash(request), lead.id, now());
  if (!draft) return { data: null };
  const { id, revision, step, language, privacy_notice_id: notice_version } = draft;
  const files = await filesOfDraft(db, id);
  return { data: { id, revision, step, language, notice_version, entries: JSON.parse(draft.entries), files } };
};

export async function deleteDraftOnDevice(tx: Db, device: string | null, leadId: number, now: number): Promise<void> {
  const draft = await draftOnDevice(tx, device, leadId, now);
  if (draft) await deleteDrafts(tx, [draft], now);
}

export const startOver: Operation<'DELETE /draft'> = async (context, { query }) => {
  const lead = await leadFor(context, query.ref);
  const device = deviceKey(context.request);
  await context.transact([deviceLock(device)], (tx) => deleteDraftOnDevice(tx, device, lead.id, context.now()));
  return done;
};
