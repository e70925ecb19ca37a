import { EventEmitter, once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { openFirm } from './firm';

/**
 * A real SMTP server on loopback that wants a login. `refuses` gives the code with which it answers a step:
 * `greeting`, `login`, `sender`, `recipient` or `message`. `logins` says of each whether it came over TLS.
 */
export async function startMailServer({ offersTls = false } = {}) {
  const arrivals = new EventEmitter();
  let held = null;
  const mailbox = {
    mails: [],
    logins: [],
    refuses: {},
    url: '',
    nextMail: async () => (await once(arrivals, 'mail'))[0],
    /** Stays silent at the end of the next mail. Resolves then, with the function that lets it go on. */
    holdNext: () =>
      new Promise((reached) => {
        held = reached;
      }),
  };
  function refusal(step, about = 'you') {
    const responseCode = mailbox.refuses[step];
    return responseCode && Object.assign(new Error(`No ${step} for ${about}`), { responseCode });
  }
  const server = new SMTPServer({
    disabledCommands: offersTls ? [] : ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onConnect: (_session, reply) => reply(refusal('greeting')),
    onAuth({ username, password }, { secure }, reply) {
      mailbox.logins.push(secure ? 'encrypted' : 'clear');
      reply(password === 'p@ss' ? refusal('login') : new Error('Wrong login'), { user: username });
    },
    onMailFrom: (_address, _session, reply) => reply(refusal('sender')),
    onRcptTo: ({ address }, _session, reply) => reply(refusal('recipient', `<${address}>`)),
    async onData(stream, _session, reply) {
      const mail = await simpleParser(stream);
      const reached = held;
      held = null;
      if (reached) await new Promise(reached);
      if (refusal('message')) return reply(refusal('message'));
      mailbox.mails.push(mail);
      reply();
      arrivals.emit('mail', mail);
    },
  });
  // A client that distrusts the certificate hangs up, which the server reports as an error.
  if (offersTls) server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  mailbox.url = `smtp://portal:p%40ss@127.0.0.1:${server.server.address().port}`;
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return mailbox;
}

export const mailSettings = ({ url }) => ({ mail: { smtpUrl: url, from: 'Teguh <portal@teguh.test>' } });

export async function firmWithMail() {
  const mailbox = await startMailServer();
  return { mailbox, ...(await openFirm(mailSettings(mailbox))) };
}
