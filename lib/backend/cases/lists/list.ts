import { isOpen } from '@/lib/domain/pipeline';
import type { Operation } from '../../platform/context';
import type { Database } from '../../platform/database/database';
import { pageOf, sliceFor } from '../../platform/paging';
import { countByTotals } from './count';
import type { CaseFilter } from './filter';
import { findCustomers, findNewest } from './find';
import { listFilterFor } from './list-filter';
import { findLongestWaiting, type WaitingSlice } from './longest-waiting';
import { presentRow, readRows } from './rows';

/** Each case comes with the slice's `after` and `since` for going on behind it. */
export async function findCases(database: Database, filter: CaseFilter, slice: WaitingSlice, order = 'newest') {
  const byWait = order === 'waiting';
  const positions = await (byWait ? findLongestWaiting : findNewest)(database, filter, slice);
  return (await readRows(database.db, positions)).map((row) =>
    Object.assign(row, {
      place: { after: row.position, since: byWait && isOpen(row.status) ? row.status_since : undefined },
    }),
  );
}

/** Among open cases that are ordered by their wait, the cursor begins with that. */
function sliceAt(query: { page: number; cursor?: string }): WaitingSlice {
  const [, since, cursor] = /^(-?\d{1,15})\.(.*)$/.exec(query.cursor ?? '') ?? [];
  return since ? { ...sliceFor({ ...query, cursor }), since: Number(since) } : sliceFor(query);
}

function caseList(ownOnly: boolean): Operation<'GET /loans' | 'GET /my-cases'> {
  return async (context, { query }) => {
    const filter = await listFilterFor(context, query, ownOnly);
    const found = (await findCases(context, filter, sliceAt(query), query.order)).map((row) => {
      const { since, after } = row.place;
      return Object.assign(row, { cursor: since === undefined ? after : `${since}.${after}` });
    });
    const page = pageOf(context.request, query, found, presentRow);
    if (query.page > 1 || query.cursor) return page;
    return { ...page, total: page.next_page_url ? await countByTotals(context, filter) : found.length };
  };
}

export const listCases: Operation<'GET /loans'> = caseList(false);

export const listMyCases: Operation<'GET /my-cases'> = caseList(true);

export const listCustomers: Operation<'GET /customers'> = async (context, { query }) => {
  const found = await findCustomers(context, await listFilterFor(context, query), sliceFor(query));
  return pageOf(context.request, query, found, ({ cursor, ...row }) => row);
};
