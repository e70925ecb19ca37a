import { Command } from 'commander';
import { limits } from '@/lib/domain/limits';
import { createLog, openBuiltInBackend } from '../open-backend';
import { readEnvironment } from '../settings/env-file';
import { readSettings } from '../settings/settings';

async function resetPassword(email: string): Promise<void> {
  const settings = readSettings(readEnvironment());
  const backend = await openBuiltInBackend(settings, createLog(settings));
  try {
    const link = await backend.issueResetLink(email);
    console.log(`Open this link within ${limits.resetLinkMinutes} minutes to choose a new password:\n\n  ${link}\n`);
  } finally {
    await backend.close();
  }
}

export const resetPasswordCommand = new Command('reset-password')
  .description('print a link with which a user sets a new password; needs no mail server')
  .argument('<email>', "the user's email")
  .action(resetPassword);
