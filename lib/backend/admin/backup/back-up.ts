import { ApiError } from '@/lib/contract/errors';
import type { Feature } from '../../platform/context';
import { requireKeyInUse } from '../../platform/encryption/state';
import { masterKeyOf } from '../../platform/encryption/vault';
import { isDiskFull } from '../../platform/failures';
import { openExistingStorage, openFiles, type StorageOptions, wholeDatabase } from '../../platform/storage';
import { beginAttempt } from './attempts';
import { writeAndRecord } from './record';
import { type BackupRun, writeBackup } from './write';

export interface BackupOptions extends Omit<BackupRun, 'attempt'> {
  sessionSecret(): string;
  recipients?: string[];
}

/** Undefined when the data's disk has no room even for that. */
async function openWithAttempt(options: StorageOptions) {
  const orFull = (error: unknown) => (isDiskFull(error) ? undefined : Promise.reject(error));
  const storage = await openExistingStorage(options).then((opened) => opened ?? 'none', orFull);
  if (storage === 'none') {
    const place = options.databaseUrl ? 'The database at DATABASE_URL' : options.dataDir;
    throw new ApiError('not_found', `${place} holds no portal to back up. Please check the settings.`);
  }
  if (!storage) return undefined;
  try {
    await requireKeyInUse(storage.db, masterKeyOf(options.encryptionKey));
    return { db: storage.db, attempt: await beginAttempt(storage.db, Date.now(), 'by hand') };
  } catch (error) {
    await storage.db.destroy();
    return orFull(error);
  }
}

/** Takes the data as it is, without migrating: an older portal may be serving it. */
export async function backUp(options: StorageOptions, features: readonly Feature[], how: BackupOptions) {
  const { sessionSecret, recipients = [], ...run } = how;
  const begun = await openWithAttempt(options);
  try {
    const source = {
      files: await openFiles(options),
      whole: await wholeDatabase(options),
      key: masterKeyOf(options.encryptionKey),
      sessionSecret: sessionSecret(),
      now: Date.now,
      features,
      recipients,
    };
    if (begun) return await writeAndRecord({ ...source, db: begun.db }, { ...run, attempt: begun.attempt });
    return { ...(await writeBackup(source, { ...run, attempt: 0 })), isRecorded: false };
  } finally {
    await begun?.db.destroy();
  }
}
