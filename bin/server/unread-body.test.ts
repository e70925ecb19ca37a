import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { openRawClient, statusAfterSending } from './testing/raw-client';
import { drainAfterAnswer } from './unread-body';

const MB = 1024 * 1024;
const NEVER = 3_600_000;

/** Takes the body as a web stream and abandons it, as a call does that finds it too large. */
async function startRefusing(limits) {
  const server = createServer({ keepAliveTimeout: NEVER }, (request, response) => {
    drainAfterAnswer(request, response, { bytes: 64 * MB, totalMs: NEVER, silenceMs: NEVER, ...limits });
    Readable.toWeb(request);
    response.writeHead(413, { 'content-length': 0 }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return server;
}

async function beginOversized(limits, headers = {}) {
  const server = await startRefusing(limits);
  const [[accepted], client] = await Promise.all([once(server, 'connection'), openRawClient(server.address().port)]);
  onTestFinished(() => client.socket.destroy());
  const closed = once(accepted, 'close');
  await client.begin('/', { 'content-length': 40 * MB, ...headers });
  return { client, accepted, closed };
}

test.each([{}, { connection: 'close' }, { 'transfer-encoding': 'chunked' }])(
  'a client that reads only after sending gets the refusal, with %j',
  async (headers) => {
    const server = await startRefusing();
    expect(await statusAfterSending(server.address().port, '/', 40 * MB, headers)).toBe(413);
  },
);

test('the refusal does not wait for the body, and the connection then serves another request', async () => {
  const { client } = await beginOversized();
  expect(await client.status()).toBe(413);
  await client.write(Buffer.alloc(40 * MB));
  await client.begin('/', { 'content-length': 0 });
  expect(await client.status()).toBe(413);
});

test('a connection that is not kept alive closes once the body has ended', async () => {
  const { client, accepted, closed } = await beginOversized({}, { connection: 'close' });
  await client.write(Buffer.alloc(40 * MB));
  await closed;
  expect(accepted.bytesRead).toBeGreaterThan(40 * MB);
});

test('no more is read than the limit', async () => {
  const { client, accepted } = await beginOversized({ bytes: MB });
  await expect(client.write(Buffer.alloc(40 * MB))).rejects.toThrow(/EPIPE|ECONNRESET/);
  expect(accepted.bytesRead).toBeLessThan(2 * MB);
});

test.each(['totalMs', 'silenceMs'])('a body that never ends is cut off after %s', async (limit) => {
  const { client, closed } = await beginOversized({ [limit]: 1 });
  await closed;
  expect(await client.status()).toBe(413);
});
