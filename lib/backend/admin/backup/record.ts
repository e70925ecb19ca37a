import { isApiError } from '@/lib/contract/errors';
import type { Services } from '../../platform/context';
import { knowsEncryption } from '../../platform/encryption/state';
import { isDiskFull, reasonFor } from '../../platform/failures';
import { HEARTBEAT } from './attempts';
import { type BackupRun, type BackupSource, writeBackup } from './write';

/** Writing the file takes no room from the data's disk, so a disk that is full then is the file's own. */
const reasonForBackup = (error: unknown) =>
  isDiskFull(error) ? 'There is no room left on the disk for backups.' : reasonFor(error);

/** Runs an attempt that was begun, and records how it ended. One that is called off, or gives way to another, leaves no trace. */
export async function writeAndRecord(source: BackupSource & Pick<Services, 'db'>, run: BackupRun) {
  const { db, now } = source;
  const { file, attempt, signal } = run;
  const row = db.updateTable('backups').where('id', '=', attempt);
  const beat = () => row.set({ alive_at: now() }).execute();
  const heartbeat = setInterval(() => beat().catch(() => {}), HEARTBEAT);
  const written = await writeBackup(source, run)
    .catch(async (error) => {
      const record =
        signal?.aborted || (isApiError(error) && error.code === 'conflict')
          ? db.deleteFrom('backups').where('id', '=', attempt)
          : row.set({ state: 'failed', failure: reasonForBackup(error) });
      // Where the database is what failed, the next attempt finds this one dead.
      await record.execute().catch(() => {});
      throw error;
    })
    .finally(() => clearInterval(heartbeat));

  // The data of an older version is backed up as it is, and has no place for these.
  const particulars = (await knowsEncryption(db)) && { file, key_id: written.keyId };
  const isRecorded = await row
    .set({ state: 'done', lost_documents: written.lost.length, ...particulars })
    .execute()
    .then(
      () => true,
      (error) => (isDiskFull(error) ? false : Promise.reject(error)),
    );
  return { ...written, isRecorded };
}
