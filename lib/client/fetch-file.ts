import { isApiError } from '@/lib/contract/errors';
import { connectionError, refusalFrom } from './api';
import { timings } from './timings';

interface FileRequest extends RequestInit {
  /** How long the answer may take to begin. */
  patience?: number;
  onHeaders?: (headers: Headers) => void;
  onBytes?: (received: number) => void;
}

/** It may take any time, as long as it makes progress. */
export async function fetchFile(url: string, options: FileRequest): Promise<Blob> {
  const { signal, patience = timings.transferStall, onHeaders, onBytes, ...request } = options;
  if (signal?.aborted) throw signal.reason;
  const abort = new AbortController();
  const stop = () => abort.abort();
  signal?.addEventListener('abort', stop);
  let stall = setTimeout(stop, patience);
  try {
    const response = await fetch(url, { ...request, signal: abort.signal });
    if (!response.ok) throw refusalFrom(await response.json().catch(() => null), response.headers.get('retry-after'));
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

function nameIn(disposition: string): string | undefined {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : /filename="([^"]+)"/i.exec(disposition)?.[1];
}

/** Under the name that the server gives it, which is one that opens, and else under `name`. */
export async function fetchNamedFile(url: string, name: string, options: FileRequest = {}): Promise<File> {
  let given: string | undefined;
  const onHeaders = (headers: Headers) => {
    given = nameIn(headers.get('content-disposition') ?? '');
  };
  const blob = await fetchFile(url, { ...options, onHeaders });
  return new File([blob], given ?? name, { type: blob.type });
}
