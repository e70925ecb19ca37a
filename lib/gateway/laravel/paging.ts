import type { z } from 'zod';
import type { Page } from '@/lib/contract/answers';
import { callPath } from '@/lib/contract/calls';
import type { EndpointKey } from '@/lib/contract/table';
import { ask } from './client';
import type { Context } from './context';
import { paged } from './shapes/envelopes';

type Asking<Shape extends z.ZodType, Row> = [
  context: Context,
  key: EndpointKey,
  query: { page: number; cursor?: string },
  row: Shape,
  present: (row: z.output<Shape>) => Row,
];

/** One page of a list, with a link to the next that leads to the portal and keeps the filters. */
export async function askCountedPage<Shape extends z.ZodType, Row>(
  ...[context, key, { cursor: _, ...query }, row, present]: Asking<Shape, Row>
): Promise<Page<Row> & { total?: number }> {
  const { data, hasMore, total } = await ask(context, key, paged(row), { query });
  const next = hasMore ? `/api${callPath(context.key, { query: { ...query, page: query.page + 1 } })}` : null;
  const isAll = query.page === 1 && !hasMore;
  return {
    data: data.map(present),
    next_page_url: next,
    links: { next },
    total: isAll ? data.length : (total ?? undefined),
  };
}

export async function askPage<Shape extends z.ZodType, Row>(...asking: Asking<Shape, Row>): Promise<Page<Row>> {
  const { total: _, ...page } = await askCountedPage(...asking);
  return page;
}
