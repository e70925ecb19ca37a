import { resolve } from 'node:path';
import { Command } from 'commander';
import type { Contents } from '@/lib/backend/admin/backup/verify';
import { masterKeyOf } from '@/lib/backend/platform/encryption/vault';
import { formatInstant } from '@/lib/domain/business-time';
import { explained, requireBuiltInBackend } from '../open-backend';
import { counted, showProgress } from '../progress';
import { readEnvironment } from '../settings/env-file';
import { readIdentities } from '../settings/identity-file';
import { keepSessionSecret } from '../settings/session-secret';
import { readSettings } from '../settings/settings';

interface Flags {
  identity?: string;
  overwrite?: boolean;
  dryRun?: boolean;
}

async function restoreFrom(file: string, { identity, overwrite, dryRun }: Flags) {
  const settings = requireBuiltInBackend(readSettings(readEnvironment()));
  const backup = {
    file: resolve(file),
    identities: identity ? readIdentities(identity) : [],
    keys: [settings.encryptionKey, settings.oldEncryptionKey].flatMap((setting) => masterKeyOf(setting) ?? []),
  };
  const describe = ({ manifest, documents }: Contents) =>
    `backup of ${formatInstant(manifest.created_at, settings.timeZone)}, with ${counted(documents.size, 'document')}`;

  if (dryRun) {
    const { verifyBackup } = await import('@/lib/backend/admin/backup/verify');
    const contents = await verifyBackup(backup, showProgress).catch(
      explained('The backup could not be read.', settings),
    );
    return console.log(`The ${describe(contents)}, is whole. Nothing was changed.`);
  }

  const { restore } = await import('@/lib/backend/admin/backup/restore');
  const { features } = await import('@/lib/backend/features');
  const contents = await restore(settings, features, { backup, overwrite, progress: showProgress }).catch(
    explained('The restore did not finish. Run it again once the cause is mended.', settings),
  );
  console.log(`Restored the ${describe(contents)}.`);
  const key = masterKeyOf(settings.encryptionKey);
  if (key) console.log(`The data is now under the ENCRYPTION_KEY that is set here, whose id is ${key.id}.`);
  else if (identity || contents.manifest.key_id) {
    console.log("ENCRYPTION_KEY is not set, so the database now holds the documents' keys and its secrets plain.");
  }
  if (!settings.sessionSecret) keepSessionSecret(settings.dataDir, contents.sessionSecret);
  else if (settings.sessionSecret !== contents.sessionSecret) {
    console.log('SESSION_SECRET is not the one in the backup, so everyone has to log in again.');
  }
}

export const restoreCommand = new Command('restore')
  .description('verify a backup and put it into the configured database and document storage; stop the portal first')
  .argument('<file>', 'a file that `backup` wrote')
  .option('--identity <file>', 'the file with the secret key, for a backup that was encrypted to BACKUP_RECIPIENT')
  .option('--dry-run', 'only verify the file')
  .option('--overwrite', 'replace the data that is there')
  .action(restoreFrom);
