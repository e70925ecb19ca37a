import { ApiError } from '@/lib/contract/errors';

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export const codedError = (code: string, message: string) => Object.assign(new Error(message), { code });

/** What holds the data does not serve it just now. */
export class Outage extends Error {
  override readonly name = 'Outage';
  readonly code: string | undefined;

  constructor(
    readonly part: 'database' | 'document storage',
    cause: unknown,
  ) {
    // A host with several addresses fails with a code and no message.
    super((cause instanceof Error && cause.message) || errorCode(cause), { cause });
    this.code = errorCode(cause);
  }
}

/** What may be logged of an error. Its message is left out, because databases and mail servers quote values in it. */
export function describeFailure(error: unknown) {
  if (!(error instanceof Error)) return { name: typeof error };
  const frames = (error.stack ?? '')
    .replace(error.message, '')
    .split('\n')
    .filter((line) => /^\s+at /.test(line))
    .map((line) => line.trim());
  return { name: error.name, code: errorCode(error), frames };
}

/** 53100 is PostgreSQL's code for it. SQLite gives the SHM ones when it cannot make the index of its journal. */
export const isDiskFull = (error: unknown) =>
  /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_SHM(OPEN|SIZE)|53100)$/.test(errorCode(error) ?? '');

/** What the caller is told of an error that no operation meant to throw. */
export function refusalFor(error: unknown): ApiError {
  if (error instanceof Outage) {
    return new ApiError('unavailable', `The service cannot reach its ${error.part}. Please try again shortly.`);
  }
  const code = errorCode(error) ?? '';
  if (isDiskFull(error)) {
    return new ApiError('storage_full', 'The server has no room left, so nothing was saved. Please try again later.');
  }
  if (/^(EIO|EROFS|EACCES|EMFILE|SQLITE_(BUSY|IOERR|CANTOPEN|READONLY).*)$/.test(code)) {
    return new ApiError('unavailable', 'The service cannot reach its data. Please try again shortly.');
  }
  return new ApiError('internal', 'Something went wrong');
}

/** The database, the disk or the bucket is at fault and not the code, so a later try may succeed. */
export const isPassing = (error: unknown) => refusalFor(error).code !== 'internal';

/** Fit to show to the master: it holds no path and no value. */
export function reasonFor(error: unknown): string {
  const code = errorCode(error) ?? '';
  if (error instanceof Outage) return `The ${error.part} could not be reached.`;
  if (isDiskFull(error)) return 'There is no room left on the disk.';
  if (/^(EACCES|EPERM|EROFS|ENOENT|ENOTDIR|EEXIST|EISDIR)$/.test(code)) return `A folder could not be used (${code}).`;
  return `Something went wrong${code && ` (${code})`}.`;
}
