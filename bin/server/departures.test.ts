import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { signalOf, watchForDeparture } from './departures';

async function arrive(method) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const client = request({ host: '127.0.0.1', port: server.address().port, method, agent: false }, (answer) =>
    answer.resume(),
  );
  client.on('error', () => {}).end();
  const [, response] = await once(server, 'request');
  watchForDeparture('one', response);
  return { client, response, signal: signalOf('one'), closed: once(response, 'close') };
}

test('the signal is aborted when the client leaves before its answer, also for a page that asks later', async () => {
  const { client, signal, closed } = await arrive('GET');
  expect(signal.aborted).toBe(false);
  client.destroy();
  await closed;
  expect([signal.aborted, signalOf('one').aborted]).toEqual([true, true]);
});

test.each([
  ['GET', false],
  ['HEAD', true],
])('after a whole answer to %s, a body that is still being made is called off: %s', async (method, isAborted) => {
  const { response, signal, closed } = await arrive(method);
  response.end();
  await closed;
  expect(signal.aborted).toBe(isAborted);
});
