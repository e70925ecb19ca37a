import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on this machine. `inbox` fills with the mail that it takes, parsed. `refuses` holds codes by recipient. */
export async function startMailServer() {
  const inbox = [];
  const refuses = {};
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _session, reply) {
      const responseCode = refuses[address];
      reply(responseCode && Object.assign(new Error(`Not taking mail for ${address}`), { responseCode }));
    },
    async onData(stream, _session, accepted) {
      inbox.push(await simpleParser(stream));
      accepted();
    },
  });
  const server = smtp.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    inbox,
    refuses,
    url: `smtp://127.0.0.1:${server.address().port}`,
    close: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
