import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { apiUrl } from '@/lib/client/api';
import { type CaseFile, createUploadQueue } from '@/lib/client/upload-queue';
import { perDocumentType } from '@/lib/domain/documents';

export type Uploads = ReturnType<typeof useUploads>;

/** An applicant is known by a referral code, and staff by their login. */
export const uploadAddress = (ref?: string) => apiUrl('POST /loans/upload-document', { query: { ref } });

export function urlsByType(files: CaseFile[]) {
  return perDocumentType((type) => files.filter((file) => file.type === type).map((file) => file.url));
}

/** The documents of a form. `initial` is read once: `reset` changes the files later. */
export function useUploads({ initial, destination = uploadAddress() }: { initial: CaseFile[]; destination?: string }) {
  const [queue] = useState(() => createUploadQueue(initial, destination));
  const all = useSyncExternalStore(queue.subscribe, queue.snapshot, queue.snapshot);
  useEffect(() => queue.sendTo(destination), [queue, destination]);
  useEffect(() => queue.cancel, [queue]);

  return useMemo(() => {
    const files = all.flatMap((upload) => (upload.state === 'done' ? [upload.file] : []));
    return {
      all,
      files,
      urls: urlsByType(files),
      pending: all.some(({ state }) => state === 'sending'),
      /** Some wait for Retry or Remove. A file that was refused outright holds nothing up. */
      failed: all.some(({ state }) => state === 'failed'),
      add: queue.add,
      retry: queue.retry,
      remove: queue.remove,
      merge: queue.merge,
      reset: queue.reset,
    };
  }, [all, queue]);
}
