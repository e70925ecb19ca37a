import type { TrackingLink } from '@/lib/contract/endpoints/applicant/tracking';
import { ApiError } from '@/lib/contract/errors';
import { trackingLink } from '@/lib/domain/applicant/links';
import type { Language } from '@/lib/domain/language';
import { limits } from '@/lib/domain/limits';
import { isOpen } from '@/lib/domain/pipeline';
import { openCase } from '../../cases/core/access';
import { logEvent } from '../../cases/core/record-event';
import type { StoredCase } from '../../cases/core/tables';
import type { Operation, Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { DAY } from '../../platform/durations';
import { deadLink, newToken } from '../../platform/secrets';
import { trackingEvents } from './events';

function hasExpired({ status, status_since }: StoredCase, now: number): boolean {
  return !isOpen(status) && now >= status_since + limits.closedTrackingDays * DAY;
}

/** The only way from a token to its case. */
export async function trackedCase(db: Db, token: string, now: number) {
  const found = await db
    .selectFrom('tracking_links')
    .innerJoin('cases', 'cases.id', 'tracking_links.case_id')
    .selectAll('cases')
    .select('tracking_links.language')
    .where('token', '=', token)
    .where('erased_at', 'is', null)
    .executeTakeFirst();
  if (!found || hasExpired(found, now)) throw deadLink();
  return found;
}

export async function linkOfCase({ settings }: Services, db: Db, caseId: number): Promise<TrackingLink | undefined> {
  const link = await db.selectFrom('tracking_links').selectAll().where('case_id', '=', caseId).executeTakeFirst();
  return link && { url: trackingLink(settings.appUrl, link.token), language: link.language };
}

/** An imported case has no link until one is first wanted. What is left out of `change` stays. */
export function saveLink(tx: Db, case_id: number, change: { token?: string; language?: Language } = {}) {
  return tx
    .insertInto('tracking_links')
    .values({ case_id, token: change.token ?? newToken(), language: change.language ?? 'en' })
    .onConflict((conflict) => conflict.column('case_id').doUpdateSet({ case_id, ...change }))
    .returning(['token', 'language'])
    .executeTakeFirstOrThrow();
}

export const shareLink: Operation<'POST /loans/{id}/tracking-link'> = (context, { params: { id }, body }) =>
  context.transact([`case:${id}`], async (tx) => {
    const { stored } = await openCase(tx, context.caller, id);
    if (hasExpired(stored, context.now())) {
      throw new ApiError('conflict', `A tracking link ends ${limits.closedTrackingDays} days after its case is closed`);
    }
    const change = { token: body.replace ? newToken() : undefined, language: body.language };
    const { token, language } = await saveLink(tx, id, change);
    if (body.replace) await logEvent(context, tx, stored, trackingEvents.link_replaced);
    return { data: { url: trackingLink(context.settings.appUrl, token), language } };
  });
