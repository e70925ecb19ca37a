import { type Expression, sql } from 'kysely';
import type { Database } from '../../platform/database/database';
import { preparedPerArguments } from '../../platform/database/prepared';
import type { Slice } from '../../platform/paging';
import { asPosition, type CaseFilter, type Condition, matches, type Way, waysIn } from './filter';
import { casesThrough, indexByBranch, indexFor } from './indexes';
import type { CaseSource } from './search-index';
import { narrowSource } from './source';

interface Order {
  /** A column that comes before the position, which is then read upwards too. Without it, the newest are first. */
  by?: 'status_since';
  /** Which cases are left to read. */
  rest(position: Expression<number>): Condition[];
}

const positionsIn = (rows: { position: number }[]) => rows.map(({ position }) => position);

/** A person's cases are indexed branch by branch, so each branch is a short read of its own. */
function partsOf(filter: CaseFilter, way: Way, order: Order): CaseFilter[] {
  const { branchIds } = filter;
  if (!branchIds || indexFor(filter, Boolean(order.by), way) !== indexByBranch(way)) return [filter];
  return branchIds.map((id) => ({ ...filter, branchIds: [id] }));
}

function selectPositions(database: Database, filter: CaseFilter, slice: Slice, order: Order, source?: CaseSource) {
  const { db } = database;
  const { offset, limit } = slice;
  const position = source?.position ?? sql.ref<number>('cases.position');
  const direction = order.by ? 'asc' : 'desc';

  function inOrder(ways: Way[][], part = filter) {
    const cases = source?.cases ?? casesThrough(database, indexFor(part, Boolean(order.by), ways[0]?.[0]));
    const query = cases
      .select(sql<number>`${position}`.as('position'))
      .where((eb) => eb.and([matches(part, { position, ways }), ...order.rest(position)]));
    const led = order.by ? (query.select(order.by).orderBy(order.by) as typeof query) : query;
    return led.orderBy(position, direction);
  }

  const allWays = waysIn(filter);
  const [firstWays, ...otherWays] = allWays;
  if (!firstWays || source) return inOrder(allWays).limit(limit).offset(offset);

  // "Lead or assignee" would sort every match. One short read for each way, then a union, does not.
  const shortReads = firstWays.flatMap((way) =>
    partsOf(filter, way, order).map((part) => inOrder([[way], ...otherWays], part).limit(offset + limit)),
  );
  const union = shortReads
    .map((read) => db.selectFrom(read.as('way')).selectAll())
    .reduce((all, way) => all.union(way));
  const led = order.by ? union.orderBy(sql.ref(order.by)) : union;
  return led.orderBy('position', direction).limit(limit).offset(offset);
}

/** The positions of one slice of the matching cases. */
export async function findPositions(database: Database, filter: CaseFilter, slice: Slice, order: Order) {
  const source = await narrowSource(database, filter, !order.by);
  return positionsIn(await selectPositions(database, filter, slice, order, source).execute());
}

const usualList = preparedPerArguments((database, filter: CaseFilter, slice: Slice) =>
  selectPositions(database, filter, slice, { rest: () => [] }),
);

export async function findNewest(database: Database, filter: CaseFilter, slice: Slice, ...conditions: Condition[]) {
  const { after } = slice;
  const isUsual = !(filter.search || filter.atLender || filter.also) && after === undefined && conditions.length === 0;
  if (isUsual) return positionsIn(await usualList(database, filter, slice));
  const rest = (position: Expression<number>) =>
    after === undefined ? conditions : [...conditions, sql<boolean>`${position} < ${asPosition(after)}`];
  return findPositions(database, filter, slice, { rest });
}

/** One row per IC: the matching case that no later matching case follows. */
export async function findCustomers(database: Database, filter: CaseFilter, slice: Slice) {
  // Wrapped in a `case`, the filter cannot tempt the planner away from the IC's index.
  const laterMatches = matches(filter, { table: 'later' });
  const isLatest: Condition = sql`cases.customer_id_card_no is not null and not exists (
    select 1 from cases as later
    where later.customer_id_card_no = cases.customer_id_card_no and later.position > cases.position
      and (case when ${laterMatches} then 1 else 0 end) = 1)`;
  const positions = await findNewest(database, filter, slice, isLatest);
  if (positions.length === 0) return [];
  return database.db
    .selectFrom('cases')
    .select(['id', 'position as cursor', 'customer_name', 'customer_id_card_no', 'customer_phone'])
    .select(['customer_home_address', 'employment_company_name', 'employment_position'])
    .where('position', 'in', positions)
    .orderBy('position', 'desc')
    .execute();
}
