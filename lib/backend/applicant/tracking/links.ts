import type { TrackingLink } from '@/lib/contract/endpoints/applicant/tracking';
import { ApiError } from '@/lib/contract/errors';
import { trackingLink } from '@/lib/domain/applicant/links';
import type { Language } from '@/lib/domain/language';
import { limits } from '@/lib/domain/limits';
import { isOpen } from '@/lib/domain/pipeline';
import { asUser } from '../../cases/core/change/actor';
import { changeCase } from '../../cases/core/change/change-case';
import type { StoredCase } from '../../cases/core/tables';
import { readBusiness } from '../../firm/business/business';
import type { Operation, Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { DAY } from '../../platform/durations';
import type { Replay } from '../../platform/repeats/replay';
import { deadLink, newToken } from '../../platform/secrets';
import { ownTextsIn } from '../messages/texts';
import { trackingEvents } from './events';
import { progressOfCase } from './progress';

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

/** The version is read first, so that it never stands for a newer link than this one. */
export const presentLink: Replay<'POST /loans/{id}/tracking-link'> = async (context, { caseId }) => {
  const { db } = context;
  const stored = await db
    .selectFrom('cases')
    .select(['id', 'status', 'version'])
    .where('id', '=', caseId)
    .executeTakeFirstOrThrow();
  const link = await linkOfCase(context, db, caseId);
  if (!link) throw deadLink();
  const wording = {
    stage: (await progressOfCase(db, stored)).stage,
    business_name: (await readBusiness(db)).name,
    texts: await ownTextsIn(db, link.language),
  };
  return { data: { ...link, version: stored.version, wording } };
};

export const shareLink: Operation<'POST /loans/{id}/tracking-link'> = async (context, { params: { id }, body }) => {
  await changeCase(asUser(context), { id, version: body.version }, async (change) => {
    if (hasExpired(change.before, context.now())) {
      throw new ApiError('conflict', `A tracking link ends ${limits.closedTrackingDays} days after its case is closed`);
    }
    if (body.language) change.touch({ language: "The applicant's language has been changed meanwhile" });
    if (body.replace) {
      change.touch({ tracking_link: 'The link has been replaced meanwhile' });
      change.log(trackingEvents.link_replaced);
    }
    await saveLink(change.tx, id, { token: body.replace ? newToken() : undefined, language: body.language });
  });
  return presentLink(context, { receipt: {}, caseId: id });
};

/** What an applicant is given for an application that has arrived. */
export async function receiptFor(services: Services, id: number) {
  return { id, tracking_url: (await linkOfCase(services, services.db, id))?.url };
}
