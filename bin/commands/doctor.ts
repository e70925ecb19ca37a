import { Command } from 'commander';
import { CommandError } from '../command-error';
import { checkBackground } from '../doctor/check-background';
import { checkCalls } from '../doctor/check-calls';
import { checkEncryption } from '../doctor/check-encryption';
import { checkSettings } from '../doctor/check-settings';
import { createFindings } from '../doctor/findings';
import { openExaminer } from '../doctor/open-examiner';
import { askPassword } from '../doctor/password';
import { readEnvironment } from '../settings/env-file';
import { readSettings } from '../settings/settings';

async function doctor({ email }: { email?: string }): Promise<void> {
  const settings = readSettings(readEnvironment());
  const login = email ? { email, password: await askPassword() } : undefined;
  const findings = createFindings(console.log);
  checkSettings(settings, findings);

  if (findings.failures === 0 && (settings.existingBackend || login)) {
    const examiner = await openExaminer(settings, findings);
    await checkCalls(examiner, login).finally(examiner.close);
  }
  if (!settings.existingBackend) {
    await checkEncryption(settings, findings);
    await checkBackground(settings, findings);
  }
  if (findings.failures > 0) throw new CommandError(`\n${findings.failures} to mend.`);
  console.log(login ? '\nEverything fits.' : '\nThe settings fit. Add --email to check the calls too.');
}

export const doctorCommand = new Command('doctor')
  .description(
    'check the settings, the background work and, with a login, whether each answer of the backend fits; changes no data',
  )
  .option('--email <email>', "a login, best a master's; the password is asked for, or read from standard input")
  .action(doctor);
