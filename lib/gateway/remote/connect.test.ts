import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { photo } from '@/lib/backend/testing/files';
import { timings } from '@/lib/client/timings';
import { connectTo, never } from '../laravel/testing/adapter';
import { captured } from '../laravel/testing/captured';
import { listen } from '../laravel/testing/listen';
import { usualPatience } from './options';

const OURS = () => Response.json({ data: { features: ['notes'], sends_mail: false } });
const LARAVEL = () => captured('404-route');
const page = (status) => () =>
  new Response('<h1>Whoops</h1> /var/www/app/Loan.php', { status, headers: { 'content-type': 'text/html' } });

async function startBackend(capabilities, others, options) {
  const answers = { capabilities, others };
  const paths = [];
  const server = await listen((request) => {
    paths.push(new URL(request.url).pathname);
    return paths.at(-1) === '/api/capabilities' ? answers.capabilities() : answers.others(request);
  });
  onTestFinished(server.stop);
  const gateway = connectTo(`${server.origin}/api`, options);
  return { ...gateway, server, answers, paths, user: gateway.client({ token: '1|abc' }) };
}

describe('telling the kind of backend', () => {
  test.each([
    ['our capabilities', OURS, 'loan-portal'],
    ['404', LARAVEL, 'laravel'],
    ['401', () => captured('401'), 'laravel'],
    ['a redirect', () => captured('401-without-accept'), 'laravel'],
    ['500', () => captured('500'), 'laravel'],
    ['a web page', page(200), 'laravel'],
    ['other JSON', () => Response.json({ data: ['loans'] }), 'laravel'],
  ])('by %s', async (_, capabilities, expected) => {
    const { kind, paths } = await startBackend(capabilities);
    expect([...(await Promise.all([kind(), kind()])), await kind()]).toEqual(Array(3).fill(expected));
    expect(paths).toHaveLength(1);
  });

  test('waits for a backend that is down, or still starting', async () => {
    const { server, answers, user } = await startBackend(page(502));
    await server.stop();
    expect((await user.refused('GET /capabilities')).code).toBe('unavailable');
    await server.start();
    expect((await user.refused('GET /capabilities')).code).toBe('unavailable');
    answers.capabilities = OURS;
    expect((await user.call('GET /capabilities')).data.features).toEqual(['notes']);
  });

  test('looks again after a stand-in page', async () => {
    const { kind, answers } = await startBackend(page(200));
    expect(await kind()).toBe('laravel');
    answers.capabilities = OURS;
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 61_000 });
    onTestFinished(() => vi.useRealTimers());
    await vi.waitFor(async () => expect(await kind()).toBe('loan-portal'), 60_000);
  });
});

test('the gateway gives up on a call before the browser does, and on a file when the browser would', () => {
  expect(usualPatience.call).toBeLessThan(timings.requestTimeout);
  expect(usualPatience.stall).toBe(timings.transferStall);
});

describe.each([
  ['another installation', OURS],
  ['Laravel', LARAVEL],
])('a fault of %s', (_, capabilities) => {
  const endless = (start) => () =>
    new Response(new ReadableStream({ start: (stream) => stream.enqueue(Buffer.from(start)) }), {
      headers: { 'content-disposition': 'attachment' },
    });
  const trace = { message: 'SQLSTATE[HY000] at 10.0.0.5', file: '/var/www/Loan.php', trace: [{ line: 7 }] };

  test.each([
    ['a redirect', () => captured('401-without-accept'), 'bad_backend'],
    ['a web page', page(200), 'bad_backend'],
    ["a web server's 404", page(404), 'bad_backend'],
    ['an error page', page(500), 'bad_backend'],
    ['a stack trace', () => Response.json(trace, { status: 500 }), 'bad_backend'],
    ['a bad gateway', page(502), 'unavailable'],
    ['maintenance', page(503), 'unavailable'],
    ["a gateway's time-out", page(504), 'timeout'],
    ['an oversized answer', () => new Response(Buffer.alloc(9 * 1024 * 1024, 32)), 'bad_backend'],
  ])('%s gives a plain message, for reads, writes and downloads', async (_, fault, code) => {
    const { user, faults, paths } = await startBackend(capabilities, fault);
    for (const key of ['GET /loans', 'POST /notifications/read/all', 'GET /loan/{id}/pdf']) {
      const { status: _, retryAfter, ...refusal } = await user.refused(key, { params: { id: 1 } });
      expect(refusal, key).toEqual({ code, message: expect.stringMatching(/^Th[a-zP .]+$/) });
    }
    expect(faults.map(({ call }) => call)).toEqual([
      'GET /loans',
      'POST /notifications/read/all',
      'GET /loan/{id}/pdf',
    ]);
    expect(paths).toHaveLength(4);
  });

  test.each(['App\\Models\\Loan is locked', 'Ask http://10.0.0.5/admin', 'SQLSTATE[23000]', 'Ask 127.0.0.1'])(
    'the message "%s" stays with the backend',
    async (message) => {
      const refusal = () => Response.json({ message, errors: { name: [message] }, trace: [] }, { status: 422 });
      const { user } = await startBackend(capabilities, refusal);
      expect(JSON.stringify(await user.refused('POST /notifications/read/all'))).not.toContain(message.slice(-6));
    },
  );

  test('a backend that has died is unavailable until it is back', async () => {
    const { user, server } = await startBackend(capabilities, () => Response.json({ unread_count: 3 }));
    await user.call('GET /notifications/unread/count');
    await server.stop();
    for (const key of ['GET /notifications/unread/count', 'GET /health'])
      expect((await user.refused(key)).code).toBe('unavailable');
    await server.start();
    expect(await user.call('GET /notifications/unread/count')).toEqual({ unread_count: 3 });
  });

  test.each([
    ['never begins', never],
    ['never ends', endless('{"data":[')],
  ])('an answer that %s times out', async (_, slow) => {
    const { user } = await startBackend(capabilities, slow, { patience: { call: 300, stall: 600_000 } });
    expect((await user.refused('GET /loans')).code).toBe('timeout');
  });

  test('a file outlasts the time-out of a call, and fails once it stalls', async () => {
    const late = { headers: { 'x-started-at': '1' }, params: { id: 1 } };
    const file = () => new Response('%PDF-1.4', { headers: { 'content-disposition': 'attachment' } });
    const { user } = await startBackend(capabilities, file);
    expect((await user.refused('GET /loans', late)).code).toBe('timeout');
    expect(String((await user.call('GET /loan/{id}/pdf', late)).content)).toBe('%PDF-1.4');

    const stalling = await startBackend(capabilities, endless('%PDF-1.4'), { patience: { call: 600_000, stall: 300 } });
    await expect(stalling.user.call('GET /loan/{id}/pdf', late)).rejects.toThrow(/too long/);
    stalling.answers.others = never;
    expect((await stalling.user.refused('POST /loans/upload-document', { file: await photo() })).code).toBe('timeout');
  });

  test('a 429 without a time still says how long to wait', async () => {
    const { user } = await startBackend(capabilities, page(429));
    expect(await user.refused('GET /loans')).toMatchObject({
      retryAfter: '60',
      message: expect.stringContaining('1 minute'),
    });
  });

  test("the client's address travels with the call", async () => {
    const { user } = await startBackend(capabilities, ({ headers }) =>
      Response.json({ unread_count: Number(headers.get('x-forwarded-for') === '203.0.113.7') }),
    );
    expect(await user.call('GET /notifications/unread/count')).toEqual({ unread_count: 1 });
  });
});
