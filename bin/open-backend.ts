import { join } from 'node:path';
import { type Logger, pino } from 'pino';
import type { Backend } from '@/lib/backend/backend';
import { CommandError } from './command-error';
import { packageRoot } from './package-root';
import type { Settings } from './settings/settings';

const UNUSABLE_FOLDER = ['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST'];

export function createLog({ logLevel }: Settings): Logger {
  return pino({ level: logLevel, base: null, timestamp: pino.stdTimeFunctions.isoTime });
}

export async function openBuiltInBackend(settings: Settings, log: Logger): Promise<Backend> {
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
