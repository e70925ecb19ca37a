import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import type { Db } from '../../../platform/database/database';
import { SECOND } from '../../../platform/durations';
import { inThread } from '../../../platform/pool/threads';
import { inTurn } from '../../../platform/pool/turns';
import type { RewriteSqlite } from './scrub.worker';

const CALLS_WAIT = 3 * SECOND;

/**
 * SQLite waits for a lock by sleeping, which would stop this whole process. So calls first queue for the
 * connection, by when a small database is done. After that reads go on, and a write is refused at once.
 */
export async function besideOtherCalls<Result>(db: Db, start: () => Promise<Result>): Promise<Result> {
  const { rows } = await sql<{ timeout: number }>`pragma busy_timeout`.execute(db);
  const setPatience = (on: Db, ms: number) => sql`pragma busy_timeout = ${sql.lit(ms)}`.execute(on);
  try {
    const { work } = await db.connection().execute(async (held) => {
      const work = start();
      const isDone = await Promise.race([work.then(() => true), pause(CALLS_WAIT, false, { ref: false })]);
      if (!isDone) await setPatience(held, 0);
      return { work };
    });
    return await work;
  } finally {
    await setPatience(db, rows[0]?.timeout ?? 0);
  }
}

export async function scrubSqlite(db: Db): Promise<void> {
  const { rows } = await sql<{ file: string }>`select file from pragma_database_list where name = 'main'`.execute(db);
  for (const { file } of rows) {
    // First, since the rewrite needs the room.
    await rm(join(dirname(file), 'before-migration'), { recursive: true, force: true });
    const rewrite = () => besideOtherCalls(db, () => inThread<RewriteSqlite>('scrub', file));
    if (!(await inTurn('database', {}, rewrite))) {
      throw new ApiError('unavailable', 'Something else, such as a backup, is reading the database. Please try again.');
    }
  }
}
