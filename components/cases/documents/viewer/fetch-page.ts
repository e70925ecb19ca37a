import { apiUrl, posting } from '@/lib/client/api';
import { fetchFile } from '@/lib/client/fetch-file';
import { timings } from '@/lib/client/timings';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';
import { PAGE_COUNT_HEADER } from '@/lib/contract/transport';
import { documentIdOf, type PreviewSize } from '@/lib/domain/documents';

export interface PageOrder {
  file: StoredFile;
  page: number;
  size: PreviewSize;
  password?: string;
}

function requestFor({ file, page, size, password }: PageOrder): [string, RequestInit?] {
  // Nothing is sharper than a photo itself.
  if (file.kind === 'image' && size === 'zoom') return [file.url];
  const params = { id: documentIdOf(file) };
  // The screen turns it, so that a turn needs no new picture.
  const view = { size, page, turn: 0 };
  if (password === undefined) return [apiUrl('GET /documents/{id}', { params, query: view })];
  return [apiUrl('POST /documents/{id}/page', { params }), posting({ ...view, password })];
}

export async function fetchPage(order: PageOrder, signal?: AbortSignal) {
  const [url, request] = requestFor(order);
  let pageCount = 1;
  const blob = await fetchFile(url, {
    ...request,
    signal,
    patience: order.file.kind === 'pdf' ? timings.pageWait : undefined,
    onHeaders(headers) {
      pageCount = Number(headers.get(PAGE_COUNT_HEADER) ?? 1);
    },
  });
  return { blob, pageCount };
}
