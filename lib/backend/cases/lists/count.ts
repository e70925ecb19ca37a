import { sql } from 'kysely';
import type { Operation, StaffContext } from '../../platform/context';
import type { Database } from '../../platform/database/database';
import { preparedPerArguments } from '../../platform/database/prepared';
import { stillWanted } from '../../platform/database/read-aside';
import { askerOf } from '../../platform/pool/turns';
import { countMobiles } from './count-mobiles';
import { type CaseFilter, matches } from './filter';
import { findNewest } from './find';
import { listFilterFor } from './list-filter';
import { selectCount, totalsCanCount } from './read-totals';
import { narrowSource } from './source';

/** More than this are counted aside, so that nobody else waits for it. */
export const COUNTED_AT_ONCE = 500;

const storedCount = preparedPerArguments(({ db }, filter: CaseFilter) => selectCount(db, filter));

/** Undefined for a filter that the totals know nothing of. */
export async function countByTotals(database: Database, filter: CaseFilter): Promise<number | undefined> {
  if (!(await totalsCanCount(database.db, filter))) return undefined;
  const [counted] = await storedCount(database, filter);
  return Number(counted?.total);
}

async function countOneByOne(context: StaffContext, filter: CaseFilter): Promise<number> {
  const first = await findNewest(context, filter, { offset: 0, limit: COUNTED_AT_ONCE });
  if (first.length < COUNTED_AT_ONCE) return first.length;
  const ofMobiles = await countMobiles(context, filter);
  if (ofMobiles !== undefined) return ofMobiles;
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
  return { data: { total: (await countByTotals(context, filter)) ?? (await countOneByOne(context, filter)) } };
};
