import type { SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { DAY, MINUTE } from '../../platform/durations';

export const HEARTBEAT = MINUTE / 2;
const PRESUMED_DEAD_AFTER = 5 * MINUTE;

/** A heartbeat more than a day ahead was dated by a wrong clock. */
const isAlive = (now: number) => sql<SqlBool>`alive_at between ${now - PRESUMED_DEAD_AFTER + 1} and ${now + DAY}`;

/** While one runs, no document's bytes may be deleted: its copy of the database may still hold them in a case. */
export async function backupIsRunning({ db, now }: Pick<Services, 'db' | 'now'>): Promise<boolean> {
  const running = await db
    .selectFrom('backups')
    .select('id')
    .where('state', '=', 'running')
    .where(isAlive(now()))
    .executeTakeFirst();
  return running !== undefined;
}

export async function beginAttempt(db: Db, now: number, kind: 'nightly' | 'by hand'): Promise<number> {
  await db
    .updateTable('backups')
    .set({ state: 'failed', failure: 'It was interrupted.' })
    .where('state', '=', 'running')
    .where((eb) => eb.not(isAlive(now)))
    .execute();
  const { id } = await db
    .insertInto('backups')
    .values({
      state: 'running',
      is_nightly: Number(kind === 'nightly'),
      lost_documents: 0,
      created_at: now,
      alive_at: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
