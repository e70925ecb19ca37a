import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createTransport } from 'nodemailer';
import { SECOND } from '../durations';
import { writeDurably } from '../files/write-durably';

export interface Mail {
  senderName: string;
  to: string;
  subject: string;
  text: string;
}

export interface Mailer {
  /** False when mail is only written to a folder. */
  delivers: boolean;
  send(mail: Mail): Promise<void>;
}

interface MailSettings {
  smtpUrl?: string;
  from?: string;
  appUrl: string;
  folder: string;
}

const timeouts = { connectionTimeout: 10 * SECOND, greetingTimeout: 10 * SECOND, socketTimeout: 30 * SECOND };

export function createMailer({ smtpUrl, from, appUrl, folder }: MailSettings): Mailer {
  const compose = ({ senderName, ...mail }: Mail) => ({
    ...mail,
    from: from ?? { name: senderName, address: `no-reply@${new URL(appUrl).hostname}` },
  });

  if (smtpUrl) {
    const smtp = createTransport({ url: smtpUrl, ...timeouts });
    return {
      delivers: true,
      async send(mail) {
        await smtp.sendMail(compose(mail));
      },
    };
  }

  const writer = createTransport({ streamTransport: true, newline: 'windows' });
  return {
    delivers: false,
    async send(mail) {
      const { message } = await writer.sendMail(compose(mail));
      const content = Buffer.isBuffer(message) ? message : await buffer(message);
      await writeDurably(join(folder, `${Date.now()}-${randomUUID()}.eml`), content);
    },
  };
}
