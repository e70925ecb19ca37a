import { type SqlBool, sql } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import { type EndpointKey, endpoints } from '@/lib/contract/table';
import { limits } from '@/lib/domain/limits';
import type { Caller, Context, Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { prepared } from '../../platform/database/prepared';
import { DAY, HOUR } from '../../platform/durations';
import { describeFailure } from '../../platform/failures';
import { digest, newToken } from '../../platform/secrets';
import type { Task } from '../../platform/tasks/task';
import { userAgentOf } from '../../platform/user-agent';
import { addressOf, appendToTrail } from '../trail/append';

const IDLE_LIFETIME = limits.loginIdleDays * DAY;
const LIFETIME = limits.loginMaxDays * DAY;
/** Noting every request would turn each read into a write to the disk. */
const NOTE_USE_EVERY = HOUR;
/** All that a user can do while their role requires a second factor and they have none. */
const OPEN_BEFORE_SECOND_FACTOR: EndpointKey[] = [
  'GET /me',
  'POST /logout',
  'POST /second-factor/start',
  'POST /second-factor/confirm',
];

export const loginRequired = () => new ApiError('unauthenticated', 'Please log in');

/** One that a wrong clock dated ahead would otherwise last for years. */
export function isAlive(now: number) {
  return sql<SqlBool>`(logins.last_seen_at + ${IDLE_LIFETIME} > ${now}
    and logins.created_at + ${LIFETIME} > ${now} and logins.created_at - ${DAY} < ${now})`;
}

/** Gives the token. `method` tells the trail what was shown beside the password. */
export async function startLogin(context: Context, tx: Db, userId: number, deviceName: string, method?: string) {
  const now = context.now();
  const token = newToken();
  await tx
    .insertInto('logins')
    .values({
      token_hash: digest(token),
      user_id: userId,
      device_name: deviceName,
      user_agent: userAgentOf(context.request),
      address: addressOf(context),
      created_at: now,
      last_seen_at: now,
    })
    .execute();
  await appendToTrail(context, tx, { action: 'logged_in', userId, detail: method });
  return token;
}

const findLogin = prepared((db, tokenHash: string, now: number) =>
  db
    .selectFrom('logins')
    .innerJoin('users', 'users.id', 'logins.user_id')
    .leftJoin('second_factor_roles as required', 'required.role', 'users.role')
    .leftJoin('second_factors', 'second_factors.user_id', 'users.id')
    .select(['users.id', 'users.role', 'branch_id as branchId', 'logins.id as loginId', 'last_seen_at'])
    .select(['required.role as requiredOf', 'second_factors.created_at as secondFactorSince'])
    .where('token_hash', '=', tokenHash)
    .where('users.status', '=', 'active')
    .where(isAlive(now)),
);

export async function findCaller(services: Services, request: Request, key: EndpointKey): Promise<Caller | undefined> {
  const { db, log, now } = services;
  const token = /^Bearer +(\S+)$/i.exec(request.headers.get('authorization') ?? '')?.[1];
  if (!token) return undefined;
  const [login] = await findLogin(db, digest(token), now());
  if (!login) return undefined;

  const { last_seen_at, requiredOf, secondFactorSince, ...caller } = login;
  if (requiredOf && secondFactorSince === null && !OPEN_BEFORE_SECOND_FACTOR.includes(key)) {
    // To a public call they are a visitor like any other, who opens no document.
    if (endpoints[key].access === 'public') return undefined;
    throw new ApiError('second_factor_missing', 'Your role must use two-step login. Please set it up first.');
  }
  if (now() - last_seen_at >= NOTE_USE_EVERY) {
    // A full disk must not stop people from reading.
    await db
      .updateTable('logins')
      .set({ last_seen_at: now() })
      .where('id', '=', caller.loginId)
      .execute()
      .catch((error) => log.warn({ failure: describeFailure(error) }, 'use of a login not noted'));
  }
  return caller;
}

export async function endLogins(tx: Db, userId: number, exceptLoginId = 0): Promise<void> {
  await tx.deleteFrom('logins').where('user_id', '=', userId).where('id', '<>', exceptLoginId).execute();
}

export const deleteExpiredLogins: Task = {
  kind: 'delete_expired_logins',
  label: 'Deleting expired logins',
  every: HOUR,
  isIrreversible: true,
  async run({ db, now }) {
    await db
      .deleteFrom('logins')
      .where((eb) => eb.not(isAlive(now())))
      .execute();
  },
};
