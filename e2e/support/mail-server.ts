import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on this machine. `inbox` fills with the mail that it takes, parsed. */
export async function startMailServer() {
  const inbox = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    async onData(stream, _session, accepted) {
      inbox.push(await simpleParser(stream));
      accepted();
    },
  });
  const server = smtp.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    inbox,
    url: `smtp://127.0.0.1:${server.address().port}`,
    close: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
