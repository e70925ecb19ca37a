import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';
import { isApiError } from '@/lib/contract/errors';
import type { DocumentType } from '@/lib/domain/documents';
import { limits } from '@/lib/domain/limits';
import type { Problem } from '@/lib/domain/parsed';
import { connectionError } from './api';
import { uploadFile } from './upload-file';
import { newKey } from './write-keys';

export type CaseFile = StoredFile & { type: DocumentType };

/** `failed` is worth another try, and `refused` is not. */
type Progress =
  | { state: 'sending'; fraction: number }
  | { state: 'done'; file: CaseFile }
  | { state: 'failed'; error: unknown }
  | { state: 'refused'; problem?: Problem; error?: unknown };

export type Upload = { id: number; type: DocumentType; name: string; preview?: string } & Progress;

export const missingFrom = (files: CaseFile[], others: CaseFile[]) =>
  files.filter(({ url }) => !others.some((other) => other.url === url));

const PARALLEL_UPLOADS = 2;

/** Runs at most `width` tasks at a time, in the order in which they came. */
function inTurns(width: number) {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async <Result>(task: () => Promise<Result>): Promise<Result> => {
    if (running < width) running++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}

/** The checks are fetched with the first file, to keep them off a page's first load. Nothing, if they cannot be. */
function prepared(chosen: File) {
  return import('./upload-checks').then(
    ({ prepareFile }) => prepareFile(chosen),
    () => undefined,
  );
}

const isFinal = (error: unknown) =>
  isApiError(error) &&
  ([413, 415, 422].includes(error.status) || ['request_ended', 'nothing_due'].includes(error.details.problem ?? ''));

/** Takes each chosen file through checking, shrinking and sending. A store for `useSyncExternalStore`. */
export function createUploadQueue(initial: CaseFile[], firstDestination: string) {
  const listeners = new Set<() => void>();
  const jobs = new Map<number, { abort: AbortController; retry?: () => void }>();
  // One at a time, because a decoded photo takes 50 MB.
  const prepareTurn = inTurns(1);
  const sendTurn = inTurns(PARALLEL_UPLOADS);
  const keyPrefix = newKey();
  let destination = firstDestination;
  let lastId = 0;
  const finished = (file: CaseFile): Upload => ({
    id: ++lastId,
    type: file.type,
    name: file.name,
    state: 'done',
    file,
  });
  let uploads = initial.map(finished);

  function publish(next: Upload[]) {
    uploads = next;
    for (const listener of listeners) listener();
  }

  function update(id: number, change: Progress & { preview?: string }) {
    publish(uploads.map((upload) => (upload.id === id ? { ...upload, ...change } : upload)));
  }

  function release(id: number) {
    jobs.get(id)?.abort.abort();
    jobs.delete(id);
    const preview = uploads.find((upload) => upload.id === id)?.preview;
    if (preview) URL.revokeObjectURL(preview);
  }

  function settle(id: number, outcome: Progress) {
    release(id);
    update(id, { ...outcome, preview: undefined });
  }

  async function send(id: number, type: DocumentType, file: File, signal: AbortSignal) {
    const onProgress = (fraction: number) => update(id, { state: 'sending', fraction });
    // With the size, because a photo that first went unchecked may be shrunk for its next try.
    const idempotencyKey = `${keyPrefix}-${id}-${file.size}`;
    onProgress(0);
    try {
      const stored = await sendTurn(() => uploadFile(file, { destination, idempotencyKey, signal, onProgress }));
      settle(id, { state: 'done', file: { ...stored, type } });
    } catch (error) {
      if (isFinal(error)) settle(id, { state: 'refused', error });
      else update(id, { state: 'failed', error });
    }
  }

  /** Those that were chosen later have yet to be judged, and do not count. */
  function hasRoom(id: number, type: DocumentType) {
    const holdsPlace = (other: Upload) => other.state === 'done' || (other.state !== 'refused' && other.id < id);
    return uploads.filter((other) => other.type === type && holdsPlace(other)).length < limits.filesPerType;
  }

  async function start(id: number, type: DocumentType, chosen: File) {
    const abort = new AbortController();
    const { signal } = abort;
    jobs.set(id, { abort, retry: () => start(id, type, chosen) });
    update(id, { state: 'sending', fraction: 0 });
    const checked = await prepareTurn(() => prepared(chosen));
    if (signal.aborted) return;
    const refuse = (problem: Problem) => settle(id, { state: 'refused', problem });
    if (checked && !checked.ok) return refuse(checked.problem);
    if (!hasRoom(id, type)) return refuse({ code: 'too_many_files', values: { limit: limits.filesPerType } });
    if (!checked) {
      // The server can judge alone, except a large photo that would fit once it is shrunk.
      if (chosen.size <= limits.fileBytes) return send(id, type, chosen, signal);
      return update(id, { state: 'failed', error: connectionError(false) });
    }

    const { file, isPhoto } = checked.value;
    jobs.set(id, { abort, retry: () => send(id, type, file, signal) });
    if (isPhoto) update(id, { state: 'sending', fraction: 0, preview: URL.createObjectURL(file) });
    await send(id, type, file, signal);
  }

  return {
    snapshot: () => uploads,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    add(type: DocumentType, files: File[]) {
      publish(uploads.filter((upload) => upload.type !== type || upload.state !== 'refused'));
      for (const file of files) {
        const id = ++lastId;
        publish([...uploads, { id, type, name: file.name, state: 'sending', fraction: 0 }]);
        void start(id, type, file);
      }
    },
    /** For every try that has not begun. */
    sendTo(next: string) {
      destination = next;
    },
    retry: (id: number) => jobs.get(id)?.retry?.(),
    remove(id: number) {
      release(id);
      publish(uploads.filter((upload) => upload.id !== id));
    },
    /** Takes in what was added and removed somewhere else. What is on its way goes on. */
    merge(added: CaseFile[], removed: CaseFile[]) {
      const isGone = (upload: Upload) => upload.state === 'done' && removed.some(({ url }) => url === upload.file.url);
      publish([...uploads.filter((upload) => !isGone(upload)), ...added.map(finished)]);
    },

    /** Drops everything, and holds these files instead. */
    reset(files: CaseFile[]) {
      for (const { id } of uploads) release(id);
      publish(files.map(finished));
    },
    cancel() {
      for (const id of jobs.keys()) release(id);
    },
  };
}
