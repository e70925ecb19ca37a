import type { Page } from '@/lib/contract/answers';
import { invalidFields } from '@/lib/contract/errors';
import { limits } from '@/lib/domain/limits';

interface PageQuery {
  page: number;
  cursor?: string;
}

export interface Slice {
  /** The cursor of the row after which to go on. */
  after?: number;
  offset: number;
  limit: number;
}

/** One row more than a page, which tells whether another page follows. */
export function sliceFor({ page, cursor }: PageQuery): Slice {
  const limit = limits.pageSize + 1;
  if (cursor === undefined) return { offset: (page - 1) * limits.pageSize, limit };
  if (!/^\d{1,15}$/.test(cursor)) throw invalidFields({ cursor: 'This must be the cursor from next_page_url' });
  return { after: Number(cursor), offset: 0, limit };
}

export function pageOf<Found extends { cursor: number | string }, Row>(
  request: Request,
  { page }: PageQuery,
  found: Found[],
  present: (row: Found) => Row,
): Page<Row> {
  const rows = found.slice(0, limits.pageSize);
  let next: string | null = null;
  if (found.length > rows.length) {
    const { pathname, searchParams } = new URL(request.url);
    searchParams.set('page', String(page + 1));
    searchParams.set('cursor', String(rows.at(-1)?.cursor));
    searchParams.sort();
    next = `/api${pathname}?${searchParams}`;
  }
  return { data: rows.map(present), next_page_url: next, links: { next } };
}
