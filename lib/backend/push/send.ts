import { generateRequestDetails } from 'web-push';
import { unreadCountOf } from '../notifications/list';
import type { Services } from '../platform/context';
import { DAY, SECOND } from '../platform/durations';
import type { Sender } from '../platform/outbox';
import { pushKeys } from './keys';
import { isPushService } from './push-services';

const TIME_ALLOWED = 10 * SECOND;
/** What a push service answers once the browser has dropped its subscription. */
const GONE = [404, 410];

/** Whom a push service would contact. It must be an https or a mailto address. */
function contactOf({ settings: { appUrl } }: Services): string {
  return appUrl.startsWith('https:') ? appUrl : `mailto:postmaster@${new URL(appUrl).hostname}`;
}

/** A push holds a count and nothing else, because it shows on a locked screen. */
export const sendPush: Sender = async (services, loginId) => {
  const { db, settings } = services;
  const device = await db
    .selectFrom('push_subscriptions')
    .innerJoin('logins', 'logins.id', 'push_subscriptions.login_id')
    .select(['endpoint', 'p256dh', 'auth', 'user_id'])
    .where('login_id', '=', loginId)
    .executeTakeFirst();
  if (!device || !isPushService(device.endpoint, settings.pushOrigins)) return;
  const { endpoint, user_id, ...keys } = device;
  const unread = await unreadCountOf(db, user_id);
  if (unread === 0) return;

  const { headers, body } = generateRequestDetails({ endpoint, keys }, JSON.stringify({ unread }), {
    vapidDetails: { subject: contactOf(services), ...(await pushKeys(services)) },
    TTL: DAY / SECOND,
    // A phone that was switched off gets only the latest.
    topic: 'unread',
  });
  const response = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'error',
    signal: AbortSignal.timeout(TIME_ALLOWED),
  });
  await response.body?.cancel();
  if (GONE.includes(response.status))
    await db.deleteFrom('push_subscriptions').where('endpoint', '=', endpoint).execute();
  else if (!response.ok)
    throw Object.assign(new Error('The push service refused'), { code: `HTTP_${response.status}` });
};
