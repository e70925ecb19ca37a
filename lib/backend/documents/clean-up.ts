import { limits } from '@/lib/domain/limits';
import { backupIsRunning } from '../backup/attempts';
import type { Services } from '../platform/context';
import { DAY } from '../platform/durations';

/** Deletes what was removed from a case, and what no case took in time. */
export async function deleteUnusedFiles({ db, files, log, now }: Services): Promise<void> {
  // Marked first, so that nothing is attached while its bytes go.
  await db
    .updateTable('files')
    .set({ removed_at: now() })
    .where('case_id', 'is', null)
    .where('created_at', '<=', now() - limits.unattachedFileDays * DAY)
    .execute();
  const unused = await db
    .selectFrom('files')
    .select('id')
    .where('case_id', 'is', null)
    .where('removed_at', 'is not', null)
    .execute();
  // Asked after the list was read, so that a backup which begins later already sees these as removed.
  if (await backupIsRunning({ db, now })) return;
  for (const { id } of unused) {
    await files.delete(id);
    await db.deleteFrom('files').where('id', '=', id).execute();
  }
  if (unused.length > 0) log.info({ files: unused.length }, 'unused files deleted');
}
