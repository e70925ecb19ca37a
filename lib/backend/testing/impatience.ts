import { vi } from 'vitest';

/** Runs `work` with every time limit of just this length ending almost at once. */
export async function withoutWaiting(milliseconds, work) {
  const { setTimeout } = globalThis;
  const shortened = vi
    .spyOn(globalThis, 'setTimeout')
    .mockImplementation((run, delay, ...rest) => setTimeout(run, delay === milliseconds ? 1500 : delay, ...rest));
  return work().finally(() => shortened.mockRestore());
}
