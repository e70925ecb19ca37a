import { Command } from 'commander';
import type { Contents } from '@/lib/backend/admin/backup/verify';
import { formatInstant } from '@/lib/domain/business-time';
import { explained, requireBuiltInBackend } from '../open-backend';
import { counted, showProgress } from '../progress';
import { readEnvironment } from '../settings/env-file';
import { keepSessionSecret } from '../settings/session-secret';
import { readSettings } from '../settings/settings';

async function restoreFrom(file: string, { overwrite, dryRun }: { overwrite?: boolean; dryRun?: boolean }) {
  const settings = requireBuiltInBackend(readSettings(readEnvironment()));
  const describe = ({ manifest, documents }: Contents) =>
    `backup of ${formatInstant(manifest.created_at, settings.timeZone)}, with ${counted(documents.size, 'document')}`;

  if (dryRun) {
    const { verifyBackup } = await import('@/lib/backend/admin/backup/verify');
    const contents = await verifyBackup(file, showProgress).catch(explained('The backup could not be read.'));
    return console.log(`The ${describe(contents)}, is whole. Nothing was changed.`);
  }

  const { restore } = await import('@/lib/backend/admin/backup/restore');
  const contents = await restore(settings, { file, overwrite, progress: showProgress }).catch(
    explained('The restore did not finish. Run it again once the cause is mended.'),
  );
  console.log(`Restored the ${describe(contents)}.`);
  if (!settings.sessionSecret) keepSessionSecret(settings.dataDir, contents.sessionSecret);
  else if (settings.sessionSecret !== contents.sessionSecret) {
    console.log('SESSION_SECRET is not the one in the backup, so everyone has to log in again.');
  }
}

export const restoreCommand = new Command('restore')
  .description('verify a backup and put it into the configured database and document storage; stop the portal first')
  .argument('<file>', 'a file that `backup` wrote')
  .option('--dry-run', 'only verify the file')
  .option('--overwrite', 'replace the data that is there')
  .action(restoreFrom);
