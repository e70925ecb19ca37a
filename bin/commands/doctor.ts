import { Command, InvalidArgumentError } from 'commander';
import { parseEmail } from '@/lib/domain/email';
import { CommandError } from '../command-error';
import { checkBackground } from '../doctor/check-background';
import { checkBucket } from '../doctor/check-bucket';
import { checkCalls } from '../doctor/check-calls';
import { checkEncryption } from '../doctor/check-encryption';
import { sendTestMail } from '../doctor/check-mail';
import { checkSettings } from '../doctor/check-settings';
import { createFindings } from '../doctor/findings';
import { openExaminer } from '../doctor/open-examiner';
import { askPassword } from '../doctor/password';
import { readEnvironment } from '../settings/env-file';
import { readSettings } from '../settings/settings';

function recipient(text: string): string {
  const address = parseEmail(text);
  if (address.ok) return address.value;
  throw new InvalidArgumentError('It must be one email address.');
}

async function doctor({ email, testMail }: { email?: string; testMail?: string }): Promise<void> {
  const settings = readSettings(readEnvironment());
  const login = email ? { email, password: await askPassword() } : undefined;
  const findings = createFindings(console.log);
  checkSettings(settings, findings);
  if (settings.s3 && !settings.existingBackend) await checkBucket(settings.s3, findings);

  if (findings.failures === 0 && (settings.existingBackend || login)) {
    const examiner = await openExaminer(settings, findings);
    await checkCalls(examiner, login).finally(examiner.close);
  }
  if (!settings.existingBackend) {
    await checkEncryption(settings, findings);
    await checkBackground(settings, findings);
  }
  if (testMail) await sendTestMail(settings, testMail, findings);
  if (findings.failures > 0) throw new CommandError(`\n${findings.failures} to mend.`);
  console.log(login ? '\nEverything fits.' : '\nThe settings fit. Add --email to check the calls too.');
}

export const doctorCommand = new Command('doctor')
  .description(
    'check the settings, the bucket, the background work and, with a login, whether each answer of the backend fits; changes no data',
  )
  .option('--email <email>', "a login, best a master's; the password is asked for, or read from standard input")
  .option('--test-mail <address>', 'send a mail to this address through SMTP_URL', recipient)
  .action(doctor);
