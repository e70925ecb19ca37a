import type { Services } from '../context';
import { toInstant } from '../context';
import type { Db, Tables } from '../database/database';
import { DAY, MINUTE } from '../durations';

/** A running portal looks at the clock every few seconds, so a larger step is a leap. */
const LARGEST_STEP = DAY;

/** A start cannot tell a leap from a stop. This much covers a long weekend. */
const LONGEST_STOP = 4 * DAY;

const NOTED_EVERY = 10 * MINUTE;

const readClock = (db: Db) => db.selectFrom('clock').selectAll().executeTakeFirst();

function hasLeapt({ trusted_at, is_doubted }: Tables['clock'], now: number, wasStopped: boolean): boolean {
  return Math.abs(now - trusted_at) > (wasStopped && !is_doubted ? LONGEST_STOP : LARGEST_STEP);
}

export async function trustClock(db: Db, now: number): Promise<void> {
  const trusted = { trusted_at: now, is_doubted: 0 };
  await db
    .insertInto('clock')
    .values({ id: 1, ...trusted })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(trusted))
    .execute();
}

/** The time, or undefined after a leap, until someone confirms it or the clock is put back. */
export async function watchClock(services: Services, wasStopped: boolean): Promise<number | undefined> {
  const { db, log } = services;
  const now = services.now();
  const clock = await readClock(db);
  if (!clock || !hasLeapt(clock, now, wasStopped)) {
    if (!clock || clock.is_doubted || Math.abs(now - clock.trusted_at) >= NOTED_EVERY) await trustClock(db, now);
    return now;
  }
  if (!clock.is_doubted) {
    await db.updateTable('clock').set({ is_doubted: 1 }).where('trusted_at', '=', clock.trusted_at).execute();
    log.warn({ from: toInstant(clock.trusted_at) }, 'the clock has leapt; if it is right, run confirm-clock');
  }
  return undefined;
}

/** The time that the clock leapt from, while it is in doubt. Changes nothing. */
export async function leaptFrom(db: Db, now: number): Promise<number | undefined> {
  const clock = await readClock(db);
  return clock && hasLeapt(clock, now, true) ? clock.trusted_at : undefined;
}

/** Whether someone who confirms the time that they were shown means the clock as it stands. */
export const isSameClock = (shown: number, now: number) => Math.abs(now - shown) <= LARGEST_STEP;
