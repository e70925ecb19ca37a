import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Command } from 'commander';
import { CommandError } from '../command-error';
import { explained, requireBuiltInBackend } from '../open-backend';
import { counted, showProgress } from '../progress';
import { readEnvironment } from '../settings/env-file';
import { sessionSecret } from '../settings/session-secret';
import { readSettings } from '../settings/settings';

const LISTED = 20;

function protectionOf(recipients: string[], keyId: string | undefined): string {
  if (recipients.length > 0) return 'It is an age file, which only the secret key of BACKUP_RECIPIENT opens.';
  if (keyId) return `It is encrypted, and restores only with the ENCRYPTION_KEY whose id is ${keyId}.`;
  return 'It holds ID cards and secrets, and is not encrypted. Keep it as safe as the server.';
}

async function backup(path: string, { overwrite }: { overwrite?: boolean }): Promise<void> {
  const settings = requireBuiltInBackend(readSettings(readEnvironment()));
  const file = resolve(path);
  if (existsSync(file) && !statSync(file).isFile())
    throw new CommandError(`${file} is not a file. Name one, like portal.tar.`);
  if (existsSync(file) && !overwrite)
    throw new CommandError(`${file} exists. Choose another name, or add --overwrite.`);

  const interrupted = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => interrupted.abort(new CommandError('\nThe backup was called off, and left no file.')));
  }
  const { backUp } = await import('@/lib/backend/admin/backup/back-up');
  const { features } = await import('@/lib/backend/features');
  const run = {
    recipients: settings.backupRecipients,
    file,
    progress: showProgress,
    signal: interrupted.signal,
    sessionSecret: () => sessionSecret(settings),
  };
  const { rows, documents, lost, keyId, isRecorded } = await backUp(settings, features, run).catch(
    explained('The backup failed, and left no file.', dirname(file)),
  );

  console.log(`Backed up ${counted(rows, 'row')} and ${counted(documents, 'document')} to ${file}.`);
  console.log(protectionOf(run.recipients, keyId));
  if (!isRecorded) {
    const disk = settings.databaseUrl
      ? "The database server's disk"
      : `The disk that holds DATA_DIR (${settings.dataDir})`;
    console.error(`\n${disk} is full. The backup is whole, but the portal could not note that it was made.`);
  }
  if (lost.length === 0) return;
  console.error(`\nMissing or damaged in the portal, and so in the backup: ${counted(lost.length, 'document')}`);
  for (const id of lost.slice(0, LISTED)) console.error(`  ${id}`);
  process.exitCode = 2;
}

export const backupCommand = new Command('backup')
  .description('write the database, the documents and the secrets to one file; the portal may keep running')
  .argument('<file>', 'the file to write, like portal.tar')
  .option('--overwrite', 'replace the file if it exists')
  .action(backup);
