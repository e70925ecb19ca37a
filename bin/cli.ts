import { Command } from 'commander';
import { isApiError } from '@/lib/contract/errors';
import { CommandError } from './command-error';
import { backupCommand } from './commands/backup';
import { confirmClockCommand } from './commands/confirm-clock';
import { demoCommand } from './commands/demo';
import { doctorCommand } from './commands/doctor';
import { importCommand } from './commands/import';
import { keyCommand } from './commands/key';
import { resetPasswordCommand } from './commands/reset-password';
import { resetSecondFactorCommand } from './commands/reset-second-factor';
import { restoreCommand } from './commands/restore';
import { scrubCommand } from './commands/scrub';
import { devCommand, startCommand } from './commands/start';

const program = new Command('loan-portal')
  .description('A loan-application portal. Settings come from the environment or from .env.')
  .addCommand(startCommand)
  .addCommand(demoCommand)
  .addCommand(importCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(keyCommand)
  .addCommand(doctorCommand)
  .addCommand(resetPasswordCommand)
  .addCommand(resetSecondFactorCommand)
  .addCommand(scrubCommand)
  .addCommand(confirmClockCommand)
  .addCommand(devCommand, { hidden: true });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommandError) && !isApiError(error)) throw error;
  console.error(error.message);
  process.exit(1);
}
