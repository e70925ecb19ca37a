import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';
import { isApiError } from '@/lib/contract/errors';
import type { DocumentType } from '@/lib/domain/documents';
import { limits } from '@/lib/domain/limits';
import type { Problem } from '@/lib/domain/parsed';
import { checkFile } from './upload-checks';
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
const SMALL_PHOTO_BYTES = 750_000;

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

async function shrunk(photo: File): Promise<File> {
  if (photo.size <= SMALL_PHOTO_BYTES) return photo;
  return import('./shrink-photo').then(
    ({ shrinkPhoto }) => shrinkPhoto(photo),
    () => photo,
  );
}

const isFinal = (error: unknown) => isApiError(error) && [413, 415, 422].includes(error.status);

/** Takes each chosen file through checking, shrinking and sending. A store for `useSyncExternalStore`. */
export function createUploadQueue(initial: CaseFile[], destination: string) {
  const listeners = new Set<() => void>();
  const jobs = new Map<number, { abort: AbortController; retry?: () => void }>();
  // One at a time, because a decoded photo takes 50 MB.
  const shrinkTurn = inTurns(1);
  const sendTurn = inTurns(PARALLEL_UPLOADS);
  const keyPrefix = newKey();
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
    onProgress(0);
    try {
      const stored = await sendTurn(() =>
        uploadFile(file, { destination, idempotencyKey: `${keyPrefix}-${id}`, signal, onProgress }),
      );
      settle(id, { state: 'done', file: { ...stored, type } });
    } catch (error) {
      if (isFinal(error)) settle(id, { state: 'refused', error });
      else update(id, { state: 'failed', error });
    }
  }

  async function start(id: number, type: DocumentType, chosen: File, isPhoto: boolean) {
    const abort = new AbortController();
    jobs.set(id, { abort });
    const file = isPhoto ? await shrinkTurn(() => shrunk(chosen)) : chosen;
    if (abort.signal.aborted) return;
    if (file.size > limits.fileBytes) return settle(id, { state: 'refused', problem: { code: 'file_too_large' } });
    jobs.set(id, { abort, retry: () => send(id, type, file, abort.signal) });
    if (isPhoto) update(id, { state: 'sending', fraction: 0, preview: URL.createObjectURL(file) });
    await send(id, type, file, abort.signal);
  }

  async function admit(type: DocumentType, chosen: File) {
    const checked = await checkFile(chosen);
    const upload = { id: ++lastId, type, name: chosen.name };
    const refuse = (problem: Problem) => publish([...uploads, { ...upload, state: 'refused', problem }]);
    if (!checked.ok) return refuse(checked.problem);
    const held = uploads.filter((other) => other.type === type && other.state !== 'refused').length;
    if (held >= limits.filesPerType) return refuse({ code: 'too_many_files', values: { limit: limits.filesPerType } });
    publish([...uploads, { ...upload, state: 'sending', fraction: 0 }]);
    void start(upload.id, type, checked.value.file, checked.value.isPhoto);
  }

  return {
    snapshot: () => uploads,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async add(type: DocumentType, files: File[]) {
      publish(uploads.filter((upload) => upload.type !== type || upload.state !== 'refused'));
      for (const file of files) await admit(type, file);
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
