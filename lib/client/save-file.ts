import { isApiError } from '@/lib/contract/errors';
import { connectionError, refusalFrom } from './api';
import { timings } from './timings';

// Safari reads the blob some time after the click.
const KEEP_BLOB_MS = 60_000;

interface FileRequest extends RequestInit {
  /** How long the answer may take to begin. */
  patience?: number;
  onHeaders?: (headers: Headers) => void;
  onBytes?: (received: number) => void;
}

/** It may take any time, as long as it makes progress. */
export async function fetchFile(url: string, options: FileRequest): Promise<Blob> {
  const { signal, patience = timings.transferStall, onHeaders, onBytes, ...request } = options;
  const abort = new AbortController();
  const stop = () => abort.abort();
  signal?.addEventListener('abort', stop);
  let stall = setTimeout(stop, patience);
  try {
    const response = await fetch(url, { ...request, signal: abort.signal });
    if (!response.ok) throw refusalFrom(await response.json().catch(() => null), null);
    onHeaders?.(response.headers);
    const reader = response.body?.getReader();
    const chunks: BlobPart[] = [];
    let received = 0;
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      clearTimeout(stall);
      stall = setTimeout(stop, timings.transferStall);
      chunks.push(read.value);
      received += read.value.length;
      onBytes?.(received);
    }
    return new Blob(chunks, { type: response.headers.get('content-type') ?? '' });
  } catch (error) {
    throw isApiError(error) ? error : connectionError(abort.signal.aborted);
  } finally {
    clearTimeout(stall);
    signal?.removeEventListener('abort', stop);
  }
}

/** The better way wherever a file has an address, because in-app browsers cannot save a blob. */
export function saveFrom(href: string, name: string): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export function saveBlob(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  saveFrom(href, name);
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
}
