import { sql } from 'kysely';
import { openGroups } from '@/lib/domain/status-groups';
import type { Operation, StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { stillWanted } from '../../platform/database/read-aside';
import { askerOf } from '../../platform/pool/turns';
import { type CaseFilter, matches } from './filter';
import { findNewest } from './find';
import { listFilterFor } from './list-filter';
import { readTotals } from './read-totals';
import { narrowSource } from './source';

/** More than this are counted aside, so that nobody else waits for it. */
export const COUNTED_AT_ONCE = 500;

/** Undefined for a filter that the totals know nothing of. */
export async function countByTotals(db: Db, filter: CaseFilter): Promise<number | undefined> {
  const { search, unassigned, atLender, also, group, open } = filter;
  if (search || unassigned || atLender || also) return undefined;
  return (await readTotals(db, filter))
    ?.filter(({ status_group }) => (!group || status_group === group) && (!open || openGroups.includes(status_group)))
    .reduce((total, { case_count }) => total + Number(case_count), 0);
}

async function countOneByOne(context: StaffContext, filter: CaseFilter): Promise<number> {
  const first = await findNewest(context, filter, { offset: 0, limit: COUNTED_AT_ONCE });
  if (first.length < COUNTED_AT_ONCE) return first.length;
  const source = await narrowSource(context, filter, true);
  const counting = (source?.cases ?? context.db.selectFrom('cases'))
    .select(sql<number>`count(*)`.as('total'))
    .where(stillWanted(context, 'cases.id'))
    .where(matches(filter, { position: source?.position }));
  const [[counted]] = await context.readAside(askerOf(context), counting);
  return Number(counted?.total);
}

export const countCases: Operation<'GET /loans/count'> = async (context, { query }) => {
  const filter = await listFilterFor(context, query);
  return { data: { total: (await countByTotals(context.db, filter)) ?? (await countOneByOne(context, filter)) } };
};
