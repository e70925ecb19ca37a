import { join } from 'node:path';
import { type Logger, pino } from 'pino';
import type { Backend } from '@/lib/backend/backend';
import { CommandError } from './command-error';
import { connectToBackend } from './connect-backend';
import { packageRoot } from './package-root';
import type { Settings } from './settings/settings';

const UNUSABLE_FOLDER = ['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST'];

export function createLog({ logLevel }: Settings): Logger {
  return pino({ level: logLevel, base: null, timestamp: pino.stdTimeFunctions.isoTime });
}

export async function openBuiltInBackend(settings: Settings, log: Logger): Promise<Backend> {
  if (settings.existingBackend) {
    throw new CommandError('This command works on the built-in backend, and LOAN_API_URL names another one.');
  }
  const { openBackend } = await import('@/lib/backend/backend');
  try {
    return await openBackend({ ...settings, fontsDir: join(packageRoot, 'dist/fonts'), log });
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (!UNUSABLE_FOLDER.includes(code)) throw error;
    throw new CommandError(
      `DATA_DIR must be a folder that this user can write to, and ${settings.dataDir} is not (${code})`,
    );
  }
}

export type ServedBackend = Pick<Backend, 'fetch' | 'newSetupToken' | 'startJobs' | 'close'>;

/** With LOAN_API_URL no database is opened: the data, the set-up and the jobs are that backend's own. */
export async function openConfiguredBackend(settings: Settings, log: Logger): Promise<ServedBackend> {
  if (!settings.existingBackend) return openBuiltInBackend(settings, log);
  const { fetch } = await connectToBackend(settings, settings.existingBackend, (fault) =>
    log.warn(fault, 'backend fault'),
  );
  return { fetch, newSetupToken: async () => null, startJobs() {}, async close() {} };
}
