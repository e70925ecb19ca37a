import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';
import { distinctFileNames, safeFileName } from '@/lib/domain/file-names';
import { connectionError } from './api';
import { fetchFile } from './fetch-file';

interface ZipOptions {
  name: string;
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

/** All of the files or none: a zip with one missing would go to a bank unnoticed. */
export async function zipFiles(files: StoredFile[], { name, signal, onProgress }: ZipOptions): Promise<File> {
  const { default: JSZip } = await import('jszip').catch(() => Promise.reject(connectionError(false)));
  const zip = new JSZip();
  const names = distinctFileNames(files.map((file) => safeFileName(file.name)));
  for (const [index, file] of files.entries()) {
    const report = (share: number) => onProgress((index + share) / files.length);
    const onBytes = (bytes: number) => report(file.size ? Math.min(bytes / file.size, 1) : 0);
    const content = await fetchFile(file.url, { signal, onBytes });
    zip.file(names[index] ?? file.name, content);
    report(1);
  }
  // Photos and PDFs are compressed already.
  const blob = await zip.generateAsync({ type: 'blob', compression: 'STORE' });
  if (signal.aborted) throw signal.reason;
  return new File([blob], name, { type: blob.type });
}
