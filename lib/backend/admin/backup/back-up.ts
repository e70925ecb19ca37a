import { ApiError } from '@/lib/contract/errors';
import { openExistingStorage, type StorageOptions, wholeDatabase } from '../../platform/storage';
import { beginAttempt } from './attempts';
import { type BackupRun, writeBackup } from './write';

interface BackupOptions extends Omit<BackupRun, 'attempt'> {
  sessionSecret(): string;
}

/** Takes the data as it is, without migrating: an older portal may be serving it. */
export async function backUp(options: StorageOptions, { sessionSecret, ...run }: BackupOptions) {
  const place = options.databaseUrl ? 'The database at DATABASE_URL' : options.dataDir;
  const storage = await openExistingStorage(options);
  if (!storage) throw new ApiError('not_found', `${place} holds no portal to back up. Please check the settings.`);
  const { db, files } = storage;
  try {
    const source = { db, files, now: Date.now, whole: await wholeDatabase(options), sessionSecret: sessionSecret() };
    return await writeBackup(source, { ...run, attempt: await beginAttempt(db, Date.now(), 'by hand') });
  } finally {
    await db.destroy();
  }
}
