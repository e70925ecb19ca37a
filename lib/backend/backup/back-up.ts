import { existsSync } from 'node:fs';
import { ApiError } from '@/lib/contract/errors';
import { appliedMigrations } from '../platform/database/upgrade';
import { openStorage, type StorageOptions, sqlitePath, wholeDatabase } from '../platform/storage';
import { beginAttempt } from './attempts';
import { type BackupRun, writeBackup } from './write';

interface BackupOptions extends Omit<BackupRun, 'attempt'> {
  sessionSecret(): string;
}

/** Takes the data as it is, without migrating: an older portal may be serving it. */
export async function backUp(options: StorageOptions, { sessionSecret, ...run }: BackupOptions) {
  const place = options.databaseUrl ? 'The database at DATABASE_URL' : options.dataDir;
  const noData = new ApiError('not_found', `${place} holds no portal to back up. Please check the settings.`);
  if (!options.databaseUrl && !existsSync(sqlitePath(options.dataDir))) throw noData;
  const { db, files } = await openStorage(options);
  try {
    if ((await appliedMigrations(db)).length === 0) throw noData;
    const source = { db, files, now: Date.now, whole: await wholeDatabase(options), sessionSecret: sessionSecret() };
    return await writeBackup(source, { ...run, attempt: await beginAttempt(db, Date.now(), 'by hand') });
  } finally {
    await db.destroy();
  }
}
