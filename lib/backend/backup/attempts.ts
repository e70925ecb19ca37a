import type { Services } from '../platform/context';
import type { Db } from '../platform/database/database';
import { MINUTE } from '../platform/durations';
import { errorCode, Outage } from '../platform/failures';

export const HEARTBEAT = MINUTE / 2;
const PRESUMED_DEAD_AFTER = 5 * MINUTE;

/** While one runs, no document's bytes may be deleted: its copy of the database may still hold them in a case. */
export async function backupIsRunning({ db, now }: Pick<Services, 'db' | 'now'>): Promise<boolean> {
  const running = await db
    .selectFrom('backups')
    .select('id')
    .where('state', '=', 'running')
    .where('alive_at', '>', now() - PRESUMED_DEAD_AFTER)
    .executeTakeFirst();
  return running !== undefined;
}

export async function beginAttempt(db: Db, now: number, kind: 'nightly' | 'by hand'): Promise<number> {
  await db
    .updateTable('backups')
    .set({ state: 'failed', failure: 'It was interrupted.' })
    .where('state', '=', 'running')
    .where('alive_at', '<=', now - PRESUMED_DEAD_AFTER)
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

/** Fit to show to the master: it holds no path and no value. */
export function reasonFor(error: unknown): string {
  const code = errorCode(error) ?? '';
  if (error instanceof Outage) return `The ${error.part} could not be reached.`;
  if (/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|53100)$/.test(code)) return 'There is no room left on the disk.';
  if (/^(EACCES|EPERM|EROFS|ENOENT|ENOTDIR|EEXIST|EISDIR)$/.test(code)) return `A folder could not be used (${code}).`;
  return `Something went wrong${code && ` (${code})`}.`;
}
