import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';
import { connectionError, findWrite, isConnectionError, refusalFrom } from './api';
import { timings } from './timings';

interface UploadOptions {
  /** The address of a call that takes a file. */
  destination: string;
  /** The same for each try at one file. */
  idempotencyKey: string;
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** By XMLHttpRequest, because `fetch` does not report how much it has sent. */
function transfer(file: File, { destination, idempotencyKey, signal, onProgress }: UploadOptions): Promise<StoredFile> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    const request = new XMLHttpRequest();
    const abort = () => request.abort();
    let stall = setTimeout(abort, timings.transferStall);
    signal?.addEventListener('abort', abort);

    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(stall);
      stall = setTimeout(abort, timings.transferStall);
      onProgress?.(total ? loaded / total : 0);
    };
    request.onload = () => {
      if (request.status < 300 && request.response?.url) resolve(request.response);
      else reject(refusalFrom(request.response, request.getResponseHeader('retry-after')));
    };
    request.onerror = () => reject(connectionError(false));
    request.onabort = () => reject(connectionError(true));
    request.onloadend = () => clearTimeout(stall);

    const body = new FormData();
    body.set('file', file);
    request.open('POST', destination);
    request.setRequestHeader('idempotency-key', idempotencyKey);
    request.responseType = 'json';
    request.send(body);
  });
}

/** When the whole file has gone and no answer comes, a read finds out whether it arrived. Throws an `ApiError`. */
export async function uploadFile(file: File, options: UploadOptions): Promise<StoredFile> {
  let hasGone = false;
  function onProgress(fraction: number) {
    hasGone = fraction === 1;
    options.onProgress?.(fraction);
  }
  try {
    return await transfer(file, { ...options, onProgress });
  } catch (error) {
    const mayHaveArrived = hasGone && isConnectionError(error) && !options.signal?.aborted;
    const found = mayHaveArrived && (await findWrite<StoredFile>(options.idempotencyKey).catch(() => null));
    if (found) return found;
    throw error;
  }
}
