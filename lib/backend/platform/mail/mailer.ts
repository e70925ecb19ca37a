import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createTransport } from 'nodemailer';
import { cleanLine } from '@/lib/domain/text';
import { SECOND } from '../durations';
import { errorCode } from '../failures';
import { writeDurably } from '../files/write-durably';
import { TaskFailure } from '../tasks/task';
import { tlsOptions } from './smtp-tls';

export interface Mail {
  senderName: string;
  to: string;
  subject: string;
  text: string;
  /** Ends the name of the file where mail is only written, so that an erasure finds it: `case-12`. */
  tag?: string;
}

export interface Mailer {
  /** False when mail is only written to a folder. */
  delivers: boolean;
  send(mail: Mail): Promise<void>;
  /** The paths of the mail in the folder, also from before a mail server was set. */
  written(): Promise<string[]>;
}

interface MailSettings {
  smtpUrl?: string;
  from?: string;
  appUrl: string;
  folder: string;
}

const timeouts = { connectionTimeout: 10 * SECOND, greetingTimeout: 10 * SECOND, socketTimeout: 30 * SECOND };

const REASON_CHARACTERS = 300;

/** "Log in first", which a server says to the recipient although it is about the portal's settings. */
const LOGIN_REQUIRED = 530;

const NO_TLS =
  'The mail server offers no TLS, so nothing was sent. ' +
  'Use smtps:// in SMTP_URL, or ?requireTLS=false to send the password and the mail unencrypted';

const NOT_TLS_AT_ONCE = 'This port of the mail server does not begin with TLS. Use smtp:// on 587, or smtps:// on 465';

interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** Only a refusal of the recipient or of the message is final. The admin can mend anything else. */
function failureOf({ message, code, command, response, responseCode = 0 }: SmtpError): TaskFailure {
  if (command === 'STARTTLS' && responseCode >= 500) return new TaskFailure(NO_TLS);
  if (message.includes('wrong version number')) return new TaskFailure(NOT_TLS_AT_ONCE);
  const isAboutMail = (command === 'RCPT TO' || command === 'DATA') && responseCode !== LOGIN_REQUIRED;
  const told = response
    ? `The mail server answered: ${response}`
    : `The mail server was not reached: ${message || code}`;
  const reason = cleanLine(told.replace(/\S+@\S+/g, '(address)').slice(0, REASON_CHARACTERS));
  return new TaskFailure(reason, isAboutMail && responseCode >= 500);
}

export function createMailer({ smtpUrl, from, appUrl, folder }: MailSettings): Mailer {
  const compose = ({ senderName, tag, ...mail }: Mail) => ({
    ...mail,
    from: from ?? { name: senderName, address: `no-reply@${new URL(appUrl).hostname}` },
  });

  async function written() {
    const names = await readdir(folder).catch((error) => (errorCode(error) === 'ENOENT' ? [] : Promise.reject(error)));
    return names.map((name) => join(folder, name));
  }

  if (smtpUrl) {
    const smtp = createTransport({ url: smtpUrl, ...tlsOptions(smtpUrl), ...timeouts });
    return {
      delivers: true,
      written,
      async send(mail) {
        await smtp.sendMail(compose(mail)).catch((error) => Promise.reject(failureOf(error)));
      },
    };
  }

  const writer = createTransport({ streamTransport: true, newline: 'windows' });
  return {
    delivers: false,
    written,
    async send(mail) {
      const { message } = await writer.sendMail(compose(mail));
      const content = Buffer.isBuffer(message) ? message : await buffer(message);
      const tag = mail.tag ? `-${mail.tag}` : '';
      await writeDurably(join(folder, `${Date.now()}-${randomUUID()}${tag}.eml`), content);
    },
  };
}
