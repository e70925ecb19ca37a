import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { api } from './api';

let calledAt = [];

function answerWith(answer) {
  vi.stubGlobal('fetch', (...request) => {
    calledAt.push(Date.now());
    return answer(...request);
  });
}

async function failureOf(call) {
  const failure = call.catch((error) => error);
  await vi.runAllTimersAsync();
  return failure;
}

const refusing = (status, body) => async () => Response.json(body, { status });

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  calledAt = [];
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a read is retried three times, after 1, 2 and 4 seconds', async () => {
  answerWith(refusing(503, { code: 'unavailable', message: 'Down' }));
  expect((await failureOf(api('GET /me'))).message).toBe('Down');
  expect(calledAt).toEqual([0, 1000, 3000, 7000]);
});

test('a 4xx is not retried', async () => {
  answerWith(refusing(422, { code: 'invalid', message: 'No', errors: { page: ['No'] } }));
  expect((await failureOf(api('GET /loans'))).details.errors).toEqual({ page: ['No'] });
  expect(calledAt).toEqual([0]);
});

test('a write is not retried, and gives up after 10 seconds', async () => {
  answerWith((_url, { signal }) => new Promise((_resolve, reject) => signal.addEventListener('abort', reject)));
  expect((await failureOf(api('POST /logout'))).code).toBe('timeout');
  expect([calledAt, Date.now()]).toEqual([[0], 10_000]);
});

test("a reverse proxy's error page gets a plain message", async () => {
  answerWith(async () => new Response('<h1>502 Bad Gateway</h1>', { status: 502 }));
  expect((await failureOf(api('POST /logout'))).message).toBe(
    'The service is not answering properly. Please try again.',
  );
});
