import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { startMailServer } from '../../testing/mail-server';
import { createMailer } from './mailer';

/** Only root may listen on port 587, so a proxy leads every port to the test's server, and notes which was asked for. */
async function sendThrough(mailbox, address) {
  const ports = [];
  const proxy = createServer().on('connect', ({ url }, client) => {
    ports.push(Number(url.split(':')[1]));
    const server = connect(new URL(mailbox.url).port, '127.0.0.1');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.on('error', () => server.destroy()).pipe(server);
    server.on('error', () => client.destroy()).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close());

  const url = new URL(`smtp://portal:p%40ss@${address}`);
  url.searchParams.set('proxy', `http://127.0.0.1:${proxy.address().port}`);
  const mailer = createMailer({ smtpUrl: url.href, from: 'portal@teguh.test' });
  const failure = await mailer
    .send({ to: 'nurul@example.test', subject: 'Hello', text: 'Hello' })
    .catch((error) => error);
  return { failure, ports };
}

test.each(['127.0.0.1:587', '127.0.0.1', '127.0.0.1?port=587'])(
  '%s keeps its password from a server without TLS, and says how to go on',
  async (address) => {
    const mailbox = await startMailServer();
    const { failure, ports } = await sendThrough(mailbox, address);
    expect(mailbox).toMatchObject({ logins: [], mails: [] });
    expect(ports).toEqual([587]);
    expect(failure).toMatchObject({ isFinal: false, message: expect.stringMatching(/no TLS.+requireTLS=false/) });
  },
);

test('on port 587 the password goes over TLS, and only to a certificate that is trusted', async () => {
  const mailbox = await startMailServer({ offersTls: true });
  expect((await sendThrough(mailbox, '127.0.0.1:587')).failure.message).toMatch(/certificate/);
  expect(mailbox.logins).toEqual([]);

  await sendThrough(mailbox, '127.0.0.1:587?tls.rejectUnauthorized=false');
  expect(mailbox).toMatchObject({ logins: ['encrypted'], mails: [{ subject: 'Hello' }] });
});

test.each(['127.0.0.1:587?requireTLS=false', '127.0.0.1?ignoreTLS=true', '127.0.0.1:2525'])(
  '%s sends without TLS',
  async (address) => {
    const mailbox = await startMailServer();
    await sendThrough(mailbox, address);
    expect(mailbox).toMatchObject({ logins: ['clear'], mails: [{ subject: 'Hello' }] });
  },
);

test('any port can ask for TLS', async () => {
  const mailbox = await startMailServer();
  expect((await sendThrough(mailbox, '127.0.0.1:2525?requireTLS=true')).failure.message).toContain('no TLS');
  expect(mailbox.logins).toEqual([]);
});

test('smtps:// to a port that does not begin with TLS names the cure', async () => {
  const smtpUrl = `smtps://127.0.0.1:${new URL((await startMailServer()).url).port}`;
  const mailer = createMailer({ smtpUrl, from: 'portal@teguh.test' });
  await expect(mailer.send({ to: 'nurul@example.test', subject: 'Hello', text: 'Hello' })).rejects.toThrow(
    'Use smtp://',
  );
});
