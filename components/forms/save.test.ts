import { beforeEach, expect, test, vi } from 'vitest';
import { toast } from '@/components/ui/toast';
import { ApiError, invalidFields } from '@/lib/contract/errors';
import { save, toastUnlessAtField } from './save';

let happened = [];

beforeEach(() => {
  happened = [];
  for (const kind of ['success', 'danger']) {
    vi.spyOn(toast, kind).mockImplementation((text) => happened.push(`${kind}: ${text}`));
  }
});

const options = {
  async reload() {
    await Promise.resolve();
    happened.push('reloaded');
    return 'version 2';
  },
  onDone: (latest) => happened.push(`done at ${latest}`),
  onConflict: (latest, error) => happened.push(`conflict at ${latest}: ${error.message}`),
};

test('a success is announced once the record has been read again', async () => {
  await save(async () => 'Fee saved', options);
  expect(happened).toEqual(['reloaded', 'success: Fee saved', 'done at version 2']);
});

test('a success does not wait long for a read that stalls', async () => {
  vi.useFakeTimers();
  const saving = save(async () => 'Fee saved', { ...options, reload: () => new Promise(() => {}) });
  await vi.advanceTimersByTimeAsync(3000);
  vi.useRealTimers();
  await saving;
  expect(happened).toEqual(['success: Fee saved', 'done at undefined']);
});

test('work that gives no words has no toast', async () => {
  await save(async () => ({ data: null }), {});
  expect(happened).toEqual([]);
});

test('a conflict is handed the record as it is now', async () => {
  await save(() => Promise.reject(new ApiError('conflict', 'It moved')), options);
  expect(happened).toEqual(['danger: It moved', 'reloaded', 'conflict at version 2: It moved']);
});

test('any other failure reads the record again, without waiting for it', async () => {
  const reload = vi.fn(() => new Promise(() => {}));
  await save(() => Promise.reject(new ApiError('timeout', 'Too slow')), { ...options, reload });
  expect(reload).toHaveBeenCalledOnce();
  expect(happened).toEqual(['danger: Too slow']);
});

test('a screen that holds a copy reads the record again for a conflict alone', async () => {
  for (const code of ['timeout', 'conflict']) {
    await save(() => Promise.reject(new ApiError(code, code)), { ...options, holdsCopy: true });
  }
  expect(happened).toEqual(['danger: timeout', 'danger: conflict', 'reloaded', 'conflict at version 2: conflict']);
});

test('a short form toasts only what no field shows', async () => {
  for (const error of [invalidFields({ code: 'Wrong code' }), new ApiError('rate_limited', 'Too often')]) {
    await save(() => Promise.reject(error), { onFailure: toastUnlessAtField });
  }
  expect(happened).toEqual(['danger: Too often']);
});
