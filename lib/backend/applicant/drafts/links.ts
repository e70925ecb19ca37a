import { ApiError } from '@/lib/contract/errors';
import { draftLink } from '@/lib/domain/applicant/links';
import { visitorHash } from '../../cases/documents/stored-files';
import { leadFor } from '../../firm/team/referral-codes';
import { type Operation, toInstant } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { clientAddress, spend } from '../../platform/rate-limits';
import { commit } from '../../platform/repeats/keys';
import type { Replay } from '../../platform/repeats/replay';
import { deadLink, digest, newToken } from '../../platform/secrets';
import { DRAFT_LIFETIME } from './delete';
import {
  deviceKey,
  draftOnDevice,
  draftsAllowance,
  draftsLock,
  draftsOpenedBy,
  liveDrafts,
  workingReferral,
} from './find';

/** With a prefix, so that a token is of no use as a cookie, nor a cookie as a token. */
const linkKey = (token: string) => digest(`link:${token}`);

function draftOfLink(db: Db, token: string, now: number) {
  return draftsOpenedBy(db, linkKey(token), now)
    .innerJoin('users', 'users.id', 'drafts.lead_id')
    .select(['drafts.id', 'lead_id', 'drafts.language', 'users.name as advisor_name', 'users.phone'])
    .select(workingReferral)
    .where('users.status', '=', 'active')
    .executeTakeFirstOrThrow(deadLink);
}

export const makeDraftLink: Operation<'POST /draft/links'> = async (context, { query }) => {
  const lead = await leadFor(context, query.ref);
  const device = deviceKey(context.request);
  const token = newToken();
  const key_hash = linkKey(token);
  const startedAt = await context.transact([draftsLock(lead.id)], async (tx) => {
    const draft = await draftOnDevice(tx, device, lead.id, context.now());
    if (!draft) throw new ApiError('not_found', 'This device has no saved application');
    await spend(context, tx, draftsAllowance, clientAddress(context.request));
    await tx.insertInto('draft_keys').values({ key_hash, draft_id: draft.id }).execute();
    return draft.created_at;
  });
  return {
    data: { url: draftLink(context.settings.appUrl, token), expires_at: toInstant(startedAt + DRAFT_LIFETIME) },
  };
};

export const checkDraftLink: Operation<'GET /draft/links/{token}'> = async ({ db, request, now }, { params }) => {
  const { id, lead_id, advisor_name, phone, language, referral } = await draftOfLink(db, params.token, now());
  const held = await draftOnDevice(db, visitorHash(request), lead_id, now());
  const displaces = held && held.id !== id ? referral : undefined;
  return { data: { advisor_name, advisor_phone: phone ?? undefined, language, displaces } };
};

export const presentOpened: Replay<'POST /draft/links/{token}/open'> = async ({ db, now }, { receipt }) => {
  const opened = liveDrafts(db, now()).select(workingReferral).where('id', '=', Number(receipt.draft));
  return { data: await opened.executeTakeFirstOrThrow(deadLink) };
};

export const openDraftLink: Operation<'POST /draft/links/{token}/open'> = async (context, { params, query }) => {
  const device = deviceKey(context.request);
  const { lead_id } = await draftOfLink(context.db, params.token, context.now());
  const { data: receipt } = await commit(context, [draftsLock(lead_id)], async (tx) => {
    const draft = await draftOfLink(tx, params.token, context.now());
    const before = await draftOnDevice(tx, device, draft.lead_id, context.now());
    if (before?.id === draft.id) return { draft: draft.id };
    if (before && !query.displace) throw new ApiError('conflict', 'This device holds another unfinished application');
    await spend(context, tx, draftsAllowance, clientAddress(context.request));
    // A device holds one draft for a lead. The other stays, for whoever has a link to it.
    if (before)
      await tx.deleteFrom('draft_keys').where('key_hash', '=', device).where('draft_id', '=', before.id).execute();
    await tx.insertInto('draft_keys').values({ key_hash: device, draft_id: draft.id }).execute();
    return { draft: draft.id };
  });
  return presentOpened(context, { receipt, caseId: 0 });
};
