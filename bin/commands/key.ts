import { randomBytes } from 'node:crypto';
import { Command } from 'commander';
import { masterKeyOf } from '@/lib/backend/platform/encryption/vault';
import { CommandError } from '../command-error';
import { checkEncryption } from '../doctor/check-encryption';
import { createFindings } from '../doctor/findings';
import {
  backendOptions,
  createLog,
  explained,
  openBuiltInBackend,
  requireBuiltInBackend,
  requireStopped,
} from '../open-backend';
import { readEnvironment } from '../settings/env-file';
import { readSettings } from '../settings/settings';

/** The advice goes to standard error, so that the line alone can be appended to a file. */
function makeKey(): void {
  console.log(`ENCRYPTION_KEY=${randomBytes(32).toString('hex')}`);
  console.error('\nPut this line into the settings, and keep a copy off the server. Without it no document opens.');
  console.error('If a key is set already, do not overwrite it: see loan-portal key rotate --help');
}

async function showStatus(): Promise<void> {
  const findings = createFindings(console.log);
  await checkEncryption(requireBuiltInBackend(readSettings(readEnvironment())), findings);
  if (findings.failures > 0) process.exitCode = 1;
}

const ROTATION = `1. Stop the portal.
2. In the settings, rename ENCRYPTION_KEY to OLD_ENCRYPTION_KEY.
3. Add a new ENCRYPTION_KEY from: loan-portal key new
4. Run: loan-portal key rotate`;

const ROTATED = `The data is under the new key. Take OLD_ENCRYPTION_KEY out of the settings, and start the portal.
Keep the old key for as long as you keep a backup that needs it.\n`;

const UNCHANGED = `No key was replaced: the data was under ENCRYPTION_KEY already.
That is right after an earlier run. Otherwise the two keys are swapped: the new one belongs in ENCRYPTION_KEY.\n`;

/** Both keys come from the settings, so the new one has been saved before anything depends on it. */
async function rotate(): Promise<void> {
  const settings = requireBuiltInBackend(readSettings(readEnvironment()));
  const [old, next] = [settings.oldEncryptionKey, settings.encryptionKey].map(masterKeyOf);
  if (!old || !next || old.id === next.id) throw new CommandError(`This takes two different keys.\n${ROTATION}`);

  const log = createLog({ ...settings, logLevel: 'warn' });
  const { inspectEncryption } = await import('@/lib/backend/backend');
  const inUse = (
    await inspectEncryption(backendOptions(settings, log)).catch(explained('Nothing was changed.', settings))
  )?.key_id;
  if (!inUse) throw new CommandError('The data is under no key yet. Start the portal, and it takes up ENCRYPTION_KEY.');
  if (inUse !== old.id && inUse !== next.id) {
    throw new CommandError(
      `The data is under the key with the id ${inUse}, and OLD_ENCRYPTION_KEY is another one (${old.id}). Nothing was changed.`,
    );
  }
  await requireStopped(settings, 'rotate the key');

  // A rotation that was cut off may have left the data under the new key, with only the scrub to come.
  const encryptionKey = inUse === old.id ? settings.oldEncryptionKey : settings.encryptionKey;
  const backend = await openBuiltInBackend({ ...settings, encryptionKey }, log);
  await backend
    .rotateKey(next)
    .catch(explained('The rotation did not finish. Run it again once the cause is mended.', settings))
    .finally(backend.close);
  console.log(inUse === old.id ? ROTATED : UNCHANGED);
  await showStatus();
}

export const keyCommand = new Command('key')
  .description('make, check or replace the ENCRYPTION_KEY')
  .addCommand(new Command('new').description('print a new key; changes nothing').action(makeKey))
  .addCommand(
    new Command('status').description('say what is encrypted, and which backups need an old key').action(showStatus),
  )
  .addCommand(
    new Command('rotate')
      .description('move the data from OLD_ENCRYPTION_KEY to ENCRYPTION_KEY')
      .addHelpText('after', `\n${ROTATION}`)
      .action(rotate),
  );
