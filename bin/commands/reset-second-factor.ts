import { Command } from 'commander';
import { createLog, openBuiltInBackend } from '../open-backend';
import { readEnvironment } from '../settings/env-file';
import { readSettings } from '../settings/settings';

async function resetSecondFactor(email: string): Promise<void> {
  const settings = readSettings(readEnvironment());
  const backend = await openBuiltInBackend(settings, createLog(settings));
  try {
    await backend.resetSecondFactor(email);
    console.log('Two-step login is reset and their devices are signed out. They can log in with their password.');
  } finally {
    await backend.close();
  }
}

export const resetSecondFactorCommand = new Command('reset-second-factor')
  .description('remove the two-step login of a user who lost their phone and recovery codes, such as the only master')
  .argument('<email>', "the user's email")
  .action(resetSecondFactor);
