import type { ExpressionBuilder } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import { visitorHash } from '../../cases/documents/stored-files';
import type { Db, Lock, Tables } from '../../platform/database/database';
import { HOUR } from '../../platform/durations';
import { DRAFT_LIFETIME } from './delete';

/** A draft is over when its time is up, whether or not the clean-up has run. */
export const liveDrafts = (db: Db, now: number) =>
  db.selectFrom('drafts').where('drafts.created_at', '>', now - DRAFT_LIFETIME);

export const draftsOpenedBy = (db: Db, keyHash: string, now: number) =>
  liveDrafts(db, now).innerJoin('draft_keys', 'draft_keys.draft_id', 'drafts.id').where('key_hash', '=', keyHash);

export const draftsAllowance = { name: 'drafts', most: 240, per: HOUR, of: '240 drafts and draft links an hour' };

export function deviceKey(request: Request): string {
  const key = visitorHash(request);
  if (!key) throw new ApiError('forbidden', 'A draft needs cookies. Please allow them and open the form again.');
  return key;
}

/** By lead, because several devices may hold one draft, and a device may not have its draft yet. */
export const draftsLock = (leadId: number): Lock => `drafts:${leadId}`;

export const overtaken = () =>
  new ApiError('conflict', 'This application was continued, sent or cleared somewhere else');

/** By lead and not by code, so that a draft that was handed over is found under its new lead's link. */
export async function draftOnDevice(db: Db, key: string | null, leadId: number, now: number) {
  if (!key) return undefined;
  return draftsOpenedBy(db, key, now).selectAll('drafts').where('lead_id', '=', leadId).executeTakeFirst();
}

/** The code that the draft was started with while that leads to its lead, else the lead's own. */
export function workingReferral(eb: ExpressionBuilder<Tables, 'drafts'>) {
  const held = eb.selectFrom('referral_codes').select('code').whereRef('holder_id', '=', 'drafts.lead_id').limit(1);
  return eb.fn
    .coalesce(
      held.whereRef('code', '=', 'drafts.referral'),
      held.whereRef('made_for_id', '=', 'drafts.lead_id'),
      'drafts.referral',
    )
    .as('referral');
}
