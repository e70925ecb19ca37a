import { EventEmitter, once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/** A real SMTP server on loopback that wants a login. While `busy`, it turns every recipient away. */
export async function startMailServer() {
  const arrivals = new EventEmitter();
  const mailbox = { mails: [], busy: false, url: '', nextMail: async () => (await once(arrivals, 'mail'))[0] };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, reply) =>
      password === 'p@ss' ? reply(null, { user: username }) : reply(new Error('Wrong login')),
    onRcptTo: ({ address }, _session, reply) =>
      reply(mailbox.busy ? Object.assign(new Error(`${address} is busy`), { responseCode: 451 }) : undefined),
    async onData(stream, _session, reply) {
      const mail = await simpleParser(stream);
      mailbox.mails.push(mail);
      reply();
      arrivals.emit('mail', mail);
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  mailbox.url = `smtp://portal:p%40ss@127.0.0.1:${server.server.address().port}`;
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return mailbox;
}
