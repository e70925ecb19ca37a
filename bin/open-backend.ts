import { join } from 'node:path';
import { type Logger, pino } from 'pino';
import { encrypterFor } from '@/lib/backend/admin/backup/age';
import type { Backend, BackendOptions } from '@/lib/backend/backend';
import { isDiskFull, Outage, reasonFor } from '@/lib/backend/platform/failures';
import type { StorageOptions } from '@/lib/backend/platform/storage';
import { isApiError } from '@/lib/contract/errors';
import { CommandError } from './command-error';
import { connectToBackend } from './connect-backend';
import { packageRoot } from './package-root';
import { sessionSecret } from './settings/session-secret';
import type { Settings } from './settings/settings';

const UNUSABLE_FOLDER = ['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST'];

export function createLog({ logLevel }: Settings): Logger {
  return pino({ level: logLevel, base: null, timestamp: pino.stdTimeFunctions.isoTime });
}

export function requireBuiltInBackend(settings: Settings): Settings {
  if (!settings.existingBackend) return settings;
  throw new CommandError('This command works on the built-in backend, and LOAN_API_URL names another one.');
}

/** PostgreSQL's code for a full disk is a number, and the bucket's failure has no system call. */
function fullDiskOf({ code, syscall }: NodeJS.ErrnoException, writtenTo?: Settings | string): string {
  if (code === '53100') return "the database server's disk";
  if (!writtenTo) return 'the disk';
  if (typeof writtenTo === 'string') return `the disk that holds ${writtenTo}`;
  if (writtenTo.s3 && code === 'ENOSPC' && !syscall) return "the bucket's storage";
  return `the disk that holds DATA_DIR (${writtenTo.dataDir})`;
}

/**
 * Puts a failure of the disk, the database or the bucket into words. Any other keeps its stack trace.
 * `writtenTo` is the settings of the data, or else a folder.
 */
export const explained = (outcome: string, writtenTo?: Settings | string) => (error: NodeJS.ErrnoException) => {
  if (isApiError(error) || !(error.code || error instanceof Outage)) throw error;
  const reason = isDiskFull(error) ? `There is no room left on ${fullDiskOf(error, writtenTo)}.` : reasonFor(error);
  throw new CommandError(`${outcome} ${reason}\n${error.message}`);
};

export function backendOptions(settings: Settings, log: Logger): BackendOptions {
  const { backupDir } = requireBuiltInBackend(settings);
  const nightlyBackup = backupDir ? { folder: backupDir, sessionSecret: () => sessionSecret(settings) } : undefined;
  return { ...settings, fontsDir: join(packageRoot, 'dist/fonts'), log, nightlyBackup };
}

export async function requireStopped(options: StorageOptions, remedy: string): Promise<void> {
  const { wholeDatabase } = await import('@/lib/backend/platform/storage');
  if (!(await (await wholeDatabase(options)).isInUse())) return;
  throw new CommandError(
    `A portal is running on this data, so nothing was changed. Stop every instance, and then ${remedy}.`,
  );
}

async function requireFitToServe(options: BackendOptions): Promise<void> {
  // Now, and not only when the night's backup fails.
  if (options.backupRecipients?.length) await encrypterFor(options.backupRecipients);
  const { isWithoutKey } = await import('@/lib/backend/backend');
  // A portal that runs without the key could open no document afterwards.
  if (options.encryptionKey && (await isWithoutKey(options)))
    await requireStopped(options, 'start with ENCRYPTION_KEY');
}

export async function openBuiltInBackend(settings: Settings, log: Logger, { toServe = false } = {}): Promise<Backend> {
  const options = { ...backendOptions(settings, log), leavesNewKeyUnused: !toServe };
  const { openBackend } = await import('@/lib/backend/backend');
  try {
    if (toServe) await requireFitToServe(options);
    return await openBackend(options);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
      throw new CommandError(
        `The database in ${settings.dataDir} is damaged. Run: loan-portal restore FILE --overwrite`,
      );
    }
    if (!UNUSABLE_FOLDER.includes(code)) explained('The data could not be opened.', settings)(error as Error);
    throw new CommandError(
      `DATA_DIR must be a folder that this user can write to, and ${settings.dataDir} is not (${code})`,
    );
  }
}

export type ServedBackend = Pick<Backend, 'fetch' | 'newSetupToken' | 'startTasks' | 'close'>;

/** With LOAN_API_URL no database is opened: the data, the set-up and the tasks are that backend's own. */
export async function openConfiguredBackend(settings: Settings, log: Logger): Promise<ServedBackend> {
  if (!settings.existingBackend) return openBuiltInBackend(settings, log, { toServe: true });
  const { fetch } = await connectToBackend(settings, settings.existingBackend, (fault) =>
    log.warn(fault, 'backend fault'),
  );
  return { fetch, newSetupToken: async () => null, startTasks() {}, async close() {} };
}
