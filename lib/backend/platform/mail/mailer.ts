import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createTransport } from 'nodemailer';
import { SECOND } from '../durations';
import { errorCode } from '../failures';
import { writeDurably } from '../files/write-durably';

export interface Mail {
  senderName: string;
  to: string;
  subject: string;
  text: string;
  /** Set on mail to a customer, so that their erasure finds the file. */
  caseId?: number;
}

export interface Mailer {
  /** False when mail is only written to a folder. */
  delivers: boolean;
  send(mail: Mail): Promise<void>;
  /** Also those from before a mail server was set. */
  writtenAboutCases(): Promise<{ caseId: number; path: string }[]>;
}

interface MailSettings {
  smtpUrl?: string;
  from?: string;
  appUrl: string;
  folder: string;
}

const timeouts = { connectionTimeout: 10 * SECOND, greetingTimeout: 10 * SECOND, socketTimeout: 30 * SECOND };

export function createMailer({ smtpUrl, from, appUrl, folder }: MailSettings): Mailer {
  const compose = ({ senderName, caseId, ...mail }: Mail) => ({
    ...mail,
    from: from ?? { name: senderName, address: `no-reply@${new URL(appUrl).hostname}` },
  });

  async function writtenAboutCases() {
    const names = await readdir(folder).catch((error) => (errorCode(error) === 'ENOENT' ? [] : Promise.reject(error)));
    return names.flatMap((name) => {
      const caseId = Number(/-case-(\d+)\.eml/.exec(name)?.[1]);
      return caseId ? [{ caseId, path: join(folder, name) }] : [];
    });
  }

  if (smtpUrl) {
    const smtp = createTransport({ url: smtpUrl, ...timeouts });
    return {
      delivers: true,
      writtenAboutCases,
      async send(mail) {
        await smtp.sendMail(compose(mail));
      },
    };
  }

  const writer = createTransport({ streamTransport: true, newline: 'windows' });
  return {
    delivers: false,
    writtenAboutCases,
    async send(mail) {
      const { message } = await writer.sendMail(compose(mail));
      const content = Buffer.isBuffer(message) ? message : await buffer(message);
      const about = mail.caseId ? `-case-${mail.caseId}` : '';
      await writeDurably(join(folder, `${Date.now()}-${randomUUID()}${about}.eml`), content);
    },
  };
}
