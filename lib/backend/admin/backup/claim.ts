import { mkdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ApiError } from '@/lib/contract/errors';
import { MINUTE } from '../../platform/durations';
import { errorCode } from '../../platform/failures';
import { partial } from '../../platform/files/write-durably';

const ABANDONED_AFTER = 2 * MINUTE;

async function isAbandoned(paths: string[]): Promise<boolean> {
  const found = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  return found.every((stats) => !stats || Math.abs(Date.now() - stats.mtimeMs) > ABANDONED_AFTER);
}

/** Lets one backup at a time write `file`. Its claim is an empty file beside it, which `work` may use. */
export async function claiming<Result>(file: string, work: (scratch: string) => Promise<Result>): Promise<Result> {
  const scratch = partial(`${file}.list`);
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  const isTaken = await writeFile(scratch, '', { flag: 'wx', mode: 0o600 }).then(
    () => false,
    (error) => errorCode(error) === 'EEXIST' || Promise.reject(error),
  );
  if (isTaken && !(await isAbandoned([scratch, partial(file)]))) {
    throw new ApiError('conflict', 'Another backup is writing this file. If that one was killed, wait two minutes.');
  }
  try {
    await writeFile(scratch, '');
    return await work(scratch);
  } finally {
    await rm(scratch, { force: true });
  }
}
