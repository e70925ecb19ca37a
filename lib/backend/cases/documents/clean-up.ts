import { limits } from '@/lib/domain/limits';
import type { Services } from '../../platform/context';
import { DAY, HOUR } from '../../platform/durations';
import type { Task } from '../../platform/tasks/task';
import { deleteBothForms } from './contents';
import { deletePreviews } from './previews';

declare module '../../platform/context' {
  interface Feature {
    /** While any feature says so, no document's bytes are deleted. */
    needsRemovedFiles?(services: Services): Promise<boolean>;
  }
}

/** Asked after the rows have said that the bytes may go, so that a backup which begins later does not look for them. */
export async function mayDeleteBytes(services: Services): Promise<boolean> {
  for (const feature of services.features) if (await feature.needsRemovedFiles?.(services)) return false;
  return true;
}

/** Deletes the bytes of what has been marked as removed. */
export async function deleteRemovedFiles(services: Services): Promise<void> {
  const { db, files, log } = services;
  const removed = await db
    .selectFrom('files')
    .select('id')
    .where('case_id', 'is', null)
    .where('removed_at', 'is not', null)
    .execute();
  if (!(await mayDeleteBytes(services))) return;
  for (const { id } of removed) {
    await deletePreviews(services, id);
    await deleteBothForms(files, id);
    await db.deleteFrom('files').where('id', '=', id).execute();
  }
  if (removed.length > 0) log.info({ files: removed.length }, 'unused files deleted');
}

/** Also those that no case took in time. */
export const deleteUnusedFiles: Task = {
  kind: 'delete_unused_files',
  label: 'Deleting unused documents',
  every: HOUR,
  isIrreversible: true,
  async run(services) {
    const { db, now } = services;
    // Marked first, so that nothing is attached while its bytes go.
    await db
      .updateTable('files')
      .set({ removed_at: now() })
      .where('case_id', 'is', null)
      .where('created_at', '<=', now() - limits.unattachedFileDays * DAY)
      .execute();
    await deleteRemovedFiles(services);
  },
};
