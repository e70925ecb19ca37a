import type { SqlBool } from 'kysely';
import { sql } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import { internalHeaders } from '@/lib/contract/transport';
import type { Services } from './context';
import type { Db } from './database/database';
import { HOUR, MINUTE, SECOND } from './durations';
import { digest } from './secrets';
import type { Task } from './tasks/task';

export interface Allowance {
  /** Part of what is stored, so it is never renamed. */
  name: string;
  most: number;
  per: number;
  /** The limit in words. */
  of: string;
}

declare module './database/database' {
  interface Tables {
    rate_windows: { key: string; used: number; ends_at: number };
  }
}

/** A window that would last longer than its allowance was opened by a wrong clock. */
const isOpen = ({ per }: Allowance, now: number) => sql<SqlBool>`ends_at between ${now + 1} and ${now + per + MINUTE}`;

/** Hashed, so that the table holds no address and no e-mail. */
const keyOf = ({ name }: Allowance, subject: string) => digest(`${name}:${subject}`);

function limitReached(allowance: Allowance, remaining: number): ApiError {
  const minutes = Math.ceil(remaining / MINUTE);
  const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
  const message = `The limit of ${allowance.of} is reached. Please try again in ${wait}.`;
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
  const { most, per } = allowance;
  const now = services.now();
  const key = keyOf(allowance, subject);
  await tx
    .deleteFrom('rate_windows')
    .where('key', '=', key)
    .where((eb) => eb.not(isOpen(allowance, now)))
    .execute();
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
    .where(isOpen(allowance, now()))
    .where('used', '>=', allowance.most)
    .executeTakeFirst();
  if (window) throw limitReached(allowance, window.ends_at - now());
}

export const deleteEndedWindows: Task = {
  kind: 'delete_ended_rate_windows',
  label: 'Clearing old rate limits',
  every: HOUR,
  async run({ db, now }) {
    await db.deleteFrom('rate_windows').where('ends_at', '<=', now()).execute();
  },
};
