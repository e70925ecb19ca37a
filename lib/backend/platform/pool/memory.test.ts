import { setImmediate as nextRound } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { STALLED_READER, sentOnce } from '../streams';
import { consuming } from './buffers';
import { MemoryBudget } from './memory';

test('work waits until there is room, and what fits goes ahead', async () => {
  const budget = new MemoryBudget(100);
  const begun = [];
  const release = await budget.reserve(70, {});
  const all = [500, 60, 30].map((bytes) => budget.spend(bytes, {}, async () => begun.push(bytes)));
  await nextRound();
  expect(begun).toEqual([30]);
  release();
  release();
  await Promise.all(all);
  expect(begun).toEqual([30, 500, 60]);
});

test('what a budget beside it has given out leaves less room, but work that is alone still runs', async () => {
  const beside = new MemoryBudget(80);
  const budget = new MemoryBudget(100, beside);
  await beside.reserve(60, {});
  const begun = [];
  const release = await budget.reserve(30, {});
  const all = [90, 20, 10].map((bytes) => budget.spend(bytes, {}, () => nextRound(begun.push(bytes))));
  await Promise.all(all.slice(2));
  expect(begun).toEqual([10]);
  release();
  await Promise.all(all);
  expect(begun).toEqual([10, 90, 20]);
});

test('bytes that are used up are freed at once, even on a failure, and a slice of shared memory is spared', async () => {
  const file = { content: new Uint8Array(100_000), name: Buffer.from('small') };
  await expect(consuming(file, () => Promise.reject(new Error('Failed')))).rejects.toThrow('Failed');
  expect([file.content.length, file.name.toString()]).toEqual([0, 'small']);
});

test('neither work that fails nor an asker who leaves keeps any room', async () => {
  const budget = new MemoryBudget(100);
  const leaving = new AbortController();
  const failing = budget.spend(100, {}, () => nextRound().then(() => Promise.reject(new Error('Failed'))));
  const waiting = budget.reserve(100, leaving);
  leaving.abort();
  await expect(waiting).rejects.toThrow('called off');
  await expect(failing).rejects.toThrow('Failed');
  expect(await budget.spend(100, {}, async () => 'done')).toBe('done');
});

test.each([
  ['is read', (body) => new Response(body).arrayBuffer()],
  ['is cancelled', (body) => body.cancel()],
  ['has a reader that stalls', () => vi.advanceTimersByTimeAsync(STALLED_READER)],
])('a body that waits in memory gives it up when it %s', async (_, end) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const chunks = [1, 2, 3].map((byte) => Uint8Array.of(byte));
  const release = vi.fn();
  const body = sentOnce(chunks, release);
  await nextRound();
  expect(release).not.toHaveBeenCalled();
  await end(body);
  expect([chunks, release.mock.calls.length]).toEqual([[], 1]);
});
