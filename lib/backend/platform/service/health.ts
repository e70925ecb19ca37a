import { ApiError } from '@/lib/contract/errors';
import type { Operation, Services } from '../context';
import type { Db } from '../database/database';
import { SECOND } from '../durations';

const TRUSTED_FOR = 5 * SECOND;
const TIME_LIMIT = 8 * SECOND;

/** Anyone may ask, so callers share a check that is under way or has just passed. */
const latestChecks = new WeakMap<Db, { outcome: Promise<unknown>; startedAt: number }>();

/** A real write to each, because a full disk and a read-only standby still answer reads. */
async function writeToBoth({ db, files, now }: Services): Promise<void> {
  const checked_at = now();
  await db
    .insertInto('health_checks')
    .values({ id: 1, checked_at })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ checked_at }))
    .execute();
  await files.check();
}

function inTime(work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const slow = new ApiError('unavailable', 'The database or the document storage does not answer in time.');
    const timer = setTimeout(reject, TIME_LIMIT, slow);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export const checkHealth: Operation<'GET /health'> = async (context) => {
  const { db, now } = context;
  let check = latestChecks.get(db);
  if (!check || Math.abs(now() - check.startedAt) >= TRUSTED_FOR) {
    check = { outcome: inTime(writeToBoth(context)), startedAt: now() };
    latestChecks.set(db, check);
    check.outcome.catch(() => latestChecks.delete(db));
  }
  await check.outcome;
  return { data: { status: 'ok' } };
};
