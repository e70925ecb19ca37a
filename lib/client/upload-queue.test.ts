import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { ApiError } from '@/lib/contract/errors';
import { limits } from '@/lib/domain/limits';
import { isConnectionError } from './api';
import { shrinkPhoto } from './shrink-photo';
import { uploadFile } from './upload-file';
import { createUploadQueue } from './upload-queue';

// These two need a browser.
vi.mock('./upload-file');
vi.mock('./shrink-photo');

/** The uploads that have started, which each test ends itself. */
let transfers = [];

beforeEach(() => {
  transfers = [];
  vi.clearAllMocks();
  vi.mocked(uploadFile).mockImplementation(
    (file, options) =>
      new Promise((resolve, fail) => {
        options.signal.throwIfAborted();
        options.signal.addEventListener('abort', fail);
        const finish = () => resolve({ url: `/api/documents/${file.name}`, name: file.name });
        transfers.push({ file, ...options, finish, fail });
      }),
  );
});

const pdf = (name, padding = 0) => new File(['%PDF-1.7', new Uint8Array(padding)], name);
const photo = (name, padding = 0) => new File([Uint8Array.of(0xff, 0xd8, 0xff), new Uint8Array(padding)], name);
const onCase = (name) => ({ url: `/api/documents/${name}`, name, type: 'pay_slip' });

/** Lets every promise that can settle do so. */
const settled = () => new Promise(setImmediate);

const states = (queue) => queue.snapshot().map(({ name, state }) => `${name} ${state}`);
const started = () => transfers.map(({ file }) => file.name);

/** Until each file is on its way, has waited its turn or has been refused. */
async function judged() {
  for (let round = 0; round < 50; round++) {
    await vi.dynamicImportSettled();
    await settled();
  }
}

async function queueWith(files, initial = []) {
  const queue = createUploadQueue(initial, '/api/upload');
  queue.add('pay_slip', files);
  await judged();
  return queue;
}

test('a file reports its progress, and ends as a document of its type', async () => {
  const queue = await queueWith([pdf('a.pdf')]);
  const listener = vi.fn();
  queue.subscribe(listener);
  transfers[0].onProgress(0.5);
  expect(queue.snapshot()).toMatchObject([{ state: 'sending', fraction: 0.5 }]);
  expect(listener).toHaveBeenCalledOnce();

  transfers[0].finish();
  await settled();
  expect(transfers[0].destination).toBe('/api/upload');
  expect(queue.snapshot()).toMatchObject([{ state: 'done', file: onCase('a.pdf') }]);
});

test('two go at a time, in order, and a failure frees its place', async () => {
  const queue = await queueWith(['a', 'b', 'c', 'd'].map((name) => pdf(`${name}.pdf`)));
  expect(started()).toEqual(['a.pdf', 'b.pdf']);
  transfers[1].fail(new ApiError('unavailable', 'No connection'));
  await settled();
  expect(started()).toEqual(['a.pdf', 'b.pdf', 'c.pdf']);
  expect(states(queue)).toEqual(['a.pdf sending', 'b.pdf failed', 'c.pdf sending', 'd.pdf sending']);
});

test('a dropped upload can be retried, and one that the server refused cannot', async () => {
  const queue = await queueWith([pdf('a.pdf'), pdf('b.pdf')]);
  transfers[0].fail(new ApiError('timeout', 'Too slow'));
  transfers[1].fail(new ApiError('invalid', 'Damaged'));
  await settled();
  for (const { id } of queue.snapshot()) queue.retry(id);
  await settled();
  expect(started()).toEqual(['a.pdf', 'b.pdf', 'a.pdf']);

  transfers[2].finish();
  await settled();
  expect(states(queue)).toEqual(['a.pdf done', 'b.pdf refused']);
});

test('what the server would refuse is never sent, and its message goes at the next choice', async () => {
  const bad = [new File([], 'empty.pdf'), new File(['hello'], 'text.pdf'), pdf('huge.pdf', limits.fileBytes)];
  const queue = await queueWith(bad);
  expect(queue.snapshot().map(({ problem }) => problem.code)).toEqual(['file_empty', 'file_type', 'file_too_large']);
  expect(started()).toEqual([]);

  queue.add('epf', [pdf('epf.pdf')]);
  expect(queue.snapshot()).toHaveLength(4);
  queue.add('pay_slip', [pdf('good.pdf')]);
  await judged();
  expect(states(queue)).toEqual(['epf.pdf sending', 'good.pdf sending']);
});

test('a file goes by its content, whatever its name', async () => {
  await queueWith([photo('mykad.jfif'), new File(['--part\r\n', pdf('')], 'scan 12.10.2026')]);
  expect(started()).toEqual(['mykad.jfif', 'scan 12.10.2026']);
});

test('while the checks cannot be fetched, a large photo waits for Retry and the rest is left to the server', async () => {
  vi.doMock('./upload-checks', () => Promise.reject(new Error('Offline')));
  onTestFinished(() => vi.doUnmock('./upload-checks'));
  const queue = await queueWith([photo('large.jpg', limits.fileBytes), pdf('a.pdf')]);
  const [large] = queue.snapshot();
  expect([large.state, isConnectionError(large.error), started()]).toEqual(['failed', true, ['a.pdf']]);

  vi.doUnmock('./upload-checks');
  vi.mocked(shrinkPhoto).mockResolvedValueOnce(photo('shrunk.jpg'));
  queue.retry(large.id);
  await judged();
  expect(started()).toEqual(['a.pdf', 'shrunk.jpg']);
});

test('the limit of a type counts the files that are there and those on their way', async () => {
  const initial = Array.from({ length: limits.filesPerType - 1 }, (_, index) => onCase(`${index}.pdf`));
  const queue = await queueWith([pdf('last.pdf'), pdf('extra.pdf')], initial);
  expect(queue.snapshot().at(-1)).toMatchObject({ name: 'extra.pdf', problem: { code: 'too_many_files' } });
  expect(started()).toEqual(['last.pdf']);
});

test('a large photo is shrunk before its size is judged, and a small one goes as it is', async () => {
  const [small, shrunk] = [photo('small.jpg'), photo('large.jpg', 100)];
  vi.mocked(shrinkPhoto).mockResolvedValue(shrunk);
  const queue = await queueWith([small, photo('large.jpg', limits.fileBytes)]);
  expect(transfers.map(({ file }) => file.size)).toEqual([small.size, shrunk.size]);
  expect(shrinkPhoto).toHaveBeenCalledOnce();

  const { preview } = queue.snapshot()[0];
  const revoke = vi.spyOn(URL, 'revokeObjectURL');
  transfers[0].finish();
  await settled();
  expect(revoke.mock.calls).toEqual([[expect.stringMatching(/^blob:/)]]);
  expect(revoke).toHaveBeenCalledWith(preview);
});

test('removing a file stops its upload, or keeps it from starting', async () => {
  const queue = await queueWith(['a', 'b', 'c', 'd'].map((name) => pdf(`${name}.pdf`)));
  const [sending, , waiting] = queue.snapshot();
  queue.remove(waiting.id);
  queue.remove(sending.id);
  await settled();
  expect(transfers[0].signal.aborted).toBe(true);
  expect(started()).toEqual(['a.pdf', 'b.pdf', 'd.pdf']);
  expect(states(queue)).toEqual(['b.pdf sending', 'd.pdf sending']);
});

test('a reset stops what is on its way, and holds the given files alone', async () => {
  const queue = await queueWith([pdf('a.pdf')], [onCase('old.pdf')]);
  queue.reset([onCase('theirs.pdf')]);
  await settled();
  expect(transfers[0].signal.aborted).toBe(true);
  expect(states(queue)).toEqual(['theirs.pdf done']);
});
