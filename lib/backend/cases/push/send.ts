import { generateRequestDetails } from 'web-push';
import type { Services } from '../../platform/context';
import { atCommit } from '../../platform/database/at-commit';
import type { Db } from '../../platform/database/database';
import { DAY, SECOND } from '../../platform/durations';
import { queueTask } from '../../platform/tasks/queue';
import type { Task } from '../../platform/tasks/task';
import { TaskFailure } from '../../platform/tasks/task';
import { unreadCountOf } from '../notifications/list';
import { pushKeys } from './keys';

/** Those of Chrome and its kin, Firefox, Safari and Edge. */
const BROWSERS_OWN =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|([a-z\d-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/** A user names the address that the server will call, so it must be a push service and nothing on the network. */
export function isPushService(endpoint: string, otherOrigins: string[]): boolean {
  const { origin, username, password } = new URL(endpoint);
  return !username && !password && (BROWSERS_OWN.test(origin) || otherOrigins.includes(origin));
}

const TIME_ALLOWED = 10 * SECOND;
/** What a push service answers once the browser has dropped its subscription. */
const GONE = [404, 410];
const REASON_LENGTH = 300;

/** Whom a push service would contact. It must be an https or a mailto address. */
function contactOf({ settings: { appUrl } }: Services): string {
  return appUrl.startsWith('https:') ? appUrl : `mailto:postmaster@${new URL(appUrl).hostname}`;
}

/** A push holds a count and nothing else, because it shows on a locked screen. */
async function sendPush(services: Services, loginId: number): Promise<void> {
  const { db, settings, log } = services;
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
    // Or a dozing phone holds it back. There is no topic, as Apple's service is reported to refuse some.
    urgency: 'high',
  });
  const response = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'error',
    signal: AbortSignal.timeout(TIME_ALLOWED),
  }).catch(() => {
    throw new TaskFailure('The push service was not reached.');
  });
  const said = await response.text().catch(() => '');
  if (!response.ok) {
    // Only for the log: it is a stranger's text, and may quote the address, which is the device's secret.
    const reason = said.replaceAll(new URL(endpoint).pathname, '/…').slice(0, REASON_LENGTH).trim();
    log.warn({ service: new URL(endpoint).host, status: response.status, reason }, 'push refused');
  }
  if (GONE.includes(response.status))
    await db.deleteFrom('push_subscriptions').where('endpoint', '=', endpoint).execute();
  else if (!response.ok) throw new TaskFailure(`The push service answered ${response.status}.`);
}

export const pushTask: Task = { kind: 'push', label: 'Push notifications', atOnce: 4, retryFor: DAY, run: sendPush };

/** A device has one push waiting for all that is new, however many notifications that is. */
async function queuePushes(services: Services, tx: Db, userIds: number[]): Promise<void> {
  const devices = await tx
    .selectFrom('push_subscriptions')
    .innerJoin('logins', 'logins.id', 'push_subscriptions.login_id')
    .select('login_id')
    .where('user_id', 'in', userIds)
    // In one fixed order, so that two transactions never wait for each other's rows.
    .orderBy('login_id')
    .execute();
  for (const { login_id } of devices) await queueTask(services, tx, pushTask, login_id);
}

export const pushAtCommit = (services: Services, tx: Db, userIds: number[]) =>
  atCommit(tx, 'pushes', userIds, (gathered) => queuePushes(services, tx, [...new Set(gathered)]));
