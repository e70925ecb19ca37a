import { expect, onTestFinished, test } from 'vitest';
import { splitKey } from '@/lib/contract/calls';
import { answersWithFile } from '@/lib/contract/endpoint';
import { endpoints } from '@/lib/contract/table';
import { connectTo, openAdapter } from '../laravel/testing/adapter';
import { listen } from '../laravel/testing/listen';
import { exchange, readText } from './http';

// Read from the table, so that a new call is tested without a line here.
const calls = Object.entries(endpoints).map(([key, { feature, answer }]) => {
  const { method, path } = splitKey(key);
  const body = method === 'GET' ? undefined : '{"text":"陈美玲"}';
  return { key, feature, answer, method, path: `${path.replace(/\{\w+\}/g, '7')}?a=1`, body };
});

async function startEcho() {
  const server = await listen(async (request) => {
    const { pathname, search } = new URL(request.url);
    if (pathname === '/capabilities' && !search) return Response.json({ data: { features: [], sends_mail: false } });
    const seen = [request.method, pathname + search, request.headers.get('authorization'), await request.text()];
    return Response.json(seen, { headers: { 'content-disposition': 'attachment; filename="echo"' } });
  });
  onTestFinished(server.stop);
  return server;
}

test('every call reaches another installation as it was made, and its answer comes back', async () => {
  const user = connectTo((await startEcho()).origin).client({ token: 'abc' });
  for (const { key, answer, method, path, body } of calls) {
    const response = await user.send(method, path, { body });
    expect(await response.json(), key).toEqual([method, path, 'Bearer abc', body ?? '']);
    expect(response.headers.has('content-disposition'), key).toBe(answersWithFile(answer));
  }
});

test('the body of a DELETE arrives even when its length is not known', async () => {
  const url = new URL((await startEcho()).origin);
  const answer = await exchange({ method: 'DELETE', url, headers: {}, body: new Response('why').body, stall: 60_000 });
  expect(JSON.parse(await readText(answer))).toEqual(['DELETE', '/', null, 'why']);
});

test('no call of a feature reaches a Laravel backend', async () => {
  const { master, laravel } = await openAdapter();
  const before = laravel.requests.length;
  for (const { key, method, path, body } of calls.filter(({ feature }) => feature)) {
    expect((await master.send(method, path, { body })).status, key).toBe(404);
  }
  expect(laravel.requests.slice(before)).toEqual([]);
});
