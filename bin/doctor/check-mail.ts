import { join } from 'node:path';
import { createMailer } from '@/lib/backend/platform/mail/mailer';
import type { Settings } from '../settings/settings';
import type { Findings } from './findings';

/** Straight to the mail server and not through the queue, so that its answer shows here. */
export async function sendTestMail({ mail, appUrl, dataDir }: Settings, to: string, findings: Findings): Promise<void> {
  if (!mail.smtpUrl) return findings.fail('Test mail', 'cannot be sent, because SMTP_URL is not set');
  const text = `The portal at ${appUrl} can send mail.\n`;
  try {
    const mailer = createMailer({ ...mail, appUrl, folder: join(dataDir, 'outbox') });
    await mailer.send({ senderName: 'Loan portal', to, subject: 'Test mail from the loan portal', text });
    findings.ok('Test mail', `the mail server took it. Look for it at ${to}, also among the spam`);
  } catch (error) {
    findings.fail('Test mail', (error as Error).message);
  }
}
