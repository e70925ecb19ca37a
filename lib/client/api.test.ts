import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { api, isUnconfirmed } from './api';
import { abandon } from './write-keys';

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

/** The write gets `answer`, and the question what became of it gets `found`. Gives the keys that were written with. */
function writesMeet(answer, found) {
  const keys = [];
  answerWith((url, init) => {
    if (url.startsWith('/api/writes')) return found(new URLSearchParams(url.split('?')[1]).get('key'));
    keys.push(init.headers['idempotency-key']);
    return answer(init);
  });
  return keys;
}

const lost = () => Promise.reject(new TypeError('Failed to fetch'));
const notSaved = async () => Response.json({ data: null });
const addNote = (id) => api('POST /loans/{id}/notes', { params: { id }, body: { content: 'Called' } });

test('a write is not retried, and gives up after 10 seconds', async () => {
  const keys = writesMeet(
    ({ signal }) => new Promise((_resolve, reject) => signal.addEventListener('abort', reject)),
    notSaved,
  );
  expect((await failureOf(api('POST /logout'))).code).toBe('timeout');
  expect([keys.length, Date.now()]).toEqual([1, 10_000]);
});

test("a reverse proxy's error page gets a plain message", async () => {
  writesMeet(async () => new Response('<h1>502 Bad Gateway</h1>', { status: 502 }), notSaved);
  expect((await failureOf(api('POST /logout'))).message).toBe(
    'The service is not answering properly. Please try again.',
  );
});

test('a write whose answer is lost succeeds if it was saved, and the next one has a key of its own', async () => {
  const keys = writesMeet(lost, async (key) => Response.json({ data: { data: key } }));
  expect([await addNote(1), await addNote(1)]).toEqual(keys.map((key) => ({ data: key })));
  expect(new Set(keys).size).toBe(2);
});

test('when that cannot be found out it says so, and keeps its key until its control is left', async () => {
  const keys = writesMeet(lost, lost);
  expect(isUnconfirmed(await failureOf(addNote(2)))).toBe(true);
  abandon(await failureOf(addNote(2)));
  await failureOf(addNote(2));
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, false]);
});
