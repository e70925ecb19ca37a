import { ApiError } from '@/lib/contract/errors';
import { internalHeaders } from '@/lib/contract/transport';
import type { Services } from './context';
import type { Db } from './database/database';
import { HOUR, MINUTE, SECOND } from './durations';
import { digest } from './secrets';

const allowances = {
  loginsFromAddress: { most: 10, per: 15 * MINUTE, of: '10 failed logins in 15 minutes' },
  logins: { most: 100, per: 15 * MINUTE, of: '100 failed logins in 15 minutes' },
  codes: { most: 10, per: HOUR, of: '10 wrong codes an hour' },
  uploads: { most: 600, per: HOUR, of: '600 uploads an hour' },
  uploadedBytes: { most: 1024 ** 3, per: HOUR, of: '1 GB of uploads an hour' },
  applications: { most: 60, per: HOUR, of: '60 applications an hour' },
  drafts: { most: 240, per: HOUR, of: '240 drafts and draft links an hour' },
  resetMails: { most: 10, per: HOUR, of: '10 reset mails an hour' },
  unknownReferrals: { most: 120, per: HOUR, of: '120 unknown referral links an hour' },
};

type Allowance = keyof typeof allowances;

/** Hashed, so that the table holds no address and no e-mail. */
const keyOf = (allowance: Allowance, subject: string) => digest(`${allowance}:${subject}`);

function limitReached(allowance: Allowance, remaining: number): ApiError {
  const minutes = Math.ceil(remaining / MINUTE);
  const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
  const message = `The limit of ${allowances[allowance].of} is reached. Please try again in ${wait}.`;
  return new ApiError('rate_limited', message, { retryAfterSeconds: Math.ceil(remaining / SECOND) });
}

/** An IPv6 subscriber holds a whole /64, so that counts as one address. */
export function clientAddress(request: Request): string {
  const address = (request.headers.get(internalHeaders.clientAddress) ?? '').replace(/^::ffff:(?=\d+\.)/i, '');
  if (!address.includes(':')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail]
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}

/** Counts in the caller's transaction, so work that is refused or fails costs nothing. */
export async function spend(services: Services, tx: Db, allowance: Allowance, subject: string, amount = 1) {
  if (!services.settings.rateLimits) return;
  const { most, per } = allowances[allowance];
  const now = services.now();
  const key = keyOf(allowance, subject);
  await tx.deleteFrom('rate_windows').where('key', '=', key).where('ends_at', '<=', now).execute();
  const window = await tx
    .insertInto('rate_windows')
    .values({ key, used: amount, ends_at: now + per })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((eb) => ({ used: eb('rate_windows.used', '+', amount) })),
    )
    .returning(['used', 'ends_at'])
    .executeTakeFirstOrThrow();
  if (window.used > most) throw limitReached(allowance, window.ends_at - now);
}

export async function refund(services: Services, tx: Db, allowance: Allowance, subject: string) {
  if (!services.settings.rateLimits) return;
  await tx
    .updateTable('rate_windows')
    .set((eb) => ({ used: eb('used', '-', 1) }))
    .where('key', '=', keyOf(allowance, subject))
    .where('used', '>', 0)
    .execute();
}

/** Refuses, without writing, when nothing is left to spend. */
export async function requireAllowance({ db, now, settings }: Services, allowance: Allowance, subject: string) {
  if (!settings.rateLimits) return;
  const window = await db
    .selectFrom('rate_windows')
    .select('ends_at')
    .where('key', '=', keyOf(allowance, subject))
    .where('ends_at', '>', now())
    .where('used', '>=', allowances[allowance].most)
    .executeTakeFirst();
  if (window) throw limitReached(allowance, window.ends_at - now());
}

export async function deleteEndedWindows({ db, now }: Services): Promise<void> {
  await db.deleteFrom('rate_windows').where('ends_at', '<=', now()).execute();
}
