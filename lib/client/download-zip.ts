import type { StoredFile } from '@/lib/contract/endpoints/documents';
import { isApiError } from '@/lib/contract/errors';
import { distinctFileNames, safeFileName } from '@/lib/domain/file-names';
import { connectionError, refusalFrom } from './api';
import { timings } from './timings';

// Safari reads the blob some time after the click.
const KEEP_BLOB_MS = 60_000;

async function fetchFile(url: string, cancelled: AbortSignal, onBytes: (received: number) => void): Promise<Blob> {
  const abort = new AbortController();
  const stop = () => abort.abort();
  cancelled.addEventListener('abort', stop);
  let stall = setTimeout(stop, timings.transferStall);
  try {
    const response = await fetch(url, { signal: abort.signal });
    if (!response.ok) throw refusalFrom(await response.json().catch(() => null), null);
    const reader = response.body?.getReader();
    const chunks: BlobPart[] = [];
    let received = 0;
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      clearTimeout(stall);
      stall = setTimeout(stop, timings.transferStall);
      chunks.push(read.value);
      received += read.value.length;
      onBytes(received);
    }
    return new Blob(chunks);
  } catch (error) {
    throw isApiError(error) ? error : connectionError(abort.signal.aborted);
  } finally {
    clearTimeout(stall);
    cancelled.removeEventListener('abort', stop);
  }
}

function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
}

interface ZipOptions {
  name: string;
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

/** All of the files or none: a zip with one missing would go to a bank unnoticed. */
export async function downloadZip(files: StoredFile[], { name, signal, onProgress }: ZipOptions): Promise<void> {
  const { default: JSZip } = await import('jszip').catch(() => Promise.reject(connectionError(false)));
  const zip = new JSZip();
  const names = distinctFileNames(files.map((file) => safeFileName(file.name)));
  for (const [index, file] of files.entries()) {
    signal.throwIfAborted();
    const report = (share: number) => onProgress((index + share) / files.length);
    const content = await fetchFile(file.url, signal, (bytes) =>
      report(file.size ? Math.min(bytes / file.size, 1) : 0),
    );
    zip.file(names[index] ?? file.name, content);
    report(1);
  }
  // Photos and PDFs are compressed already.
  const blob = await zip.generateAsync({ type: 'blob', compression: 'STORE' });
  signal.throwIfAborted();
  save(blob, name);
}
