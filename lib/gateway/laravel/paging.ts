import type { z } from 'zod';
import type { Page } from '@/lib/contract/answers';
import { callPath } from '@/lib/contract/calls';
import type { EndpointKey } from '@/lib/contract/table';
import { ask } from './client';
import type { Context } from './context';
import { paged } from './shapes/envelopes';

/** One page of a list, with a link to the next that leads to the portal and keeps the filters. */
export async function askPage<Shape extends z.ZodType, Row>(
  context: Context,
  key: EndpointKey,
  { cursor: _, ...query }: { page: number; cursor?: string },
  row: Shape,
  present: (row: z.output<Shape>) => Row,
): Promise<Page<Row>> {
  const { data, hasMore } = await ask(context, key, paged(row), { query });
  const next = hasMore ? `/api${callPath(context.key, { query: { ...query, page: query.page + 1 } })}` : null;
  return { data: data.map(present), next_page_url: next, links: { next } };
}
