import type { Draft, HeldDraft } from '@/lib/contract/endpoints/applicant/drafts';
import { visitorHash } from '../../cases/documents/stored-files';
import { leadFor } from '../../firm/team/referral-codes';
import type { Context, Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { receiptFor } from '../tracking/links';
import { deleteDrafts } from './delete';
import { filesOfDraft } from './files';
import { deviceKey, draftOnDevice, draftsLock, overtaken } from './find';
import { findSent } from './sent';
import type { StoredDraft } from './tables';

async function presentDraft(db: Db, draft: StoredDraft): Promise<Draft> {
  const { id, revision, step, language, privacy_notice_id: notice_version } = draft;
  const files = await filesOfDraft(db, id);
  return { id, revision, step, language, notice_version, entries: JSON.parse(draft.entries), files };
}

/** What this device holds for a lead, and what became of the draft that it knew, if that is no longer it. */
export async function heldDraft(context: Context, leadId: number, knownId?: number): Promise<HeldDraft> {
  const { db, request, now } = context;
  const device = visitorHash(request);
  const draft = await draftOnDevice(db, device, leadId, now());
  const isCurrent = draft && (knownId ?? draft.id) === draft.id;
  const sent = isCurrent ? undefined : await findSent(db, device, leadId, knownId, now());
  return {
    data: draft ? await presentDraft(db, draft) : null,
    sent: sent && { draft_id: sent.draft_id, ...(await receiptFor(context, sent.case_id)) },
  };
}

export const getDraft: Operation<'GET /draft'> = async (context, { query }) =>
  heldDraft(context, (await leadFor(context, query.ref)).id, query.id);

export const startOver: Operation<'DELETE /draft'> = async (context, { query }) => {
  const lead = await leadFor(context, query.ref);
  const device = deviceKey(context.request);
  return commit(context, [draftsLock(lead.id)], async (tx) => {
    const draft = await draftOnDevice(tx, device, lead.id, context.now());
    if (!draft) return;
    if ((query.id ?? draft.id) !== draft.id || (query.version ?? draft.revision) !== draft.revision) throw overtaken();
    await deleteDrafts(tx, [draft], context.now());
  });
};
