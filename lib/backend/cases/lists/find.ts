import { sql } from 'kysely';
import type { Database } from '../../platform/database/database';
import type { Slice } from '../../platform/paging';
import { keyFor } from '../core/search-keys';
import { asPosition, type CaseFilter, type Condition, matches, waysIn } from './filter';
import type { CaseSource } from './search-index';
import { searchCases } from './search-index';

/** The positions of one page of the matching cases, newest first. */
async function findPositions(database: Database, filter: CaseFilter, slice: Slice, extra?: Condition) {
  const { db } = database;
  const { after, offset, limit } = slice;
  const keys = filter.search && 'terms' in filter.search ? filter.search.terms.map(keyFor) : undefined;
  const { cases, position }: CaseSource = keys?.every((key) => key !== undefined)
    ? await searchCases(database, keys)
    : { cases: db.selectFrom('cases'), position: sql.ref('cases.position') };

  function newest(ways: Condition[][]) {
    let query = cases.select(sql<number>`${position}`.as('position')).where(matches(filter, { position, ways }));
    if (after !== undefined) query = query.where(position, '<', asPosition(after));
    if (extra) query = query.where(extra);
    return query.orderBy(position, 'desc');
  }

  const allWays = waysIn(filter);
  const [firstWays, ...otherWays] = allWays;
  if (!firstWays || filter.search) return newest(allWays).limit(limit).offset(offset);

  // "Lead or assignee" would sort every match. One short read for each way, then a union, does not.
  return firstWays
    .map((way) =>
      db
        .selectFrom(
          newest([[way], ...otherWays])
            .limit(offset + limit)
            .as('way'),
        )
        .select('way.position'),
    )
    .reduce((all, way) => all.union(way))
    .orderBy('position', 'desc')
    .limit(limit)
    .offset(offset);
}

export async function findCases(database: Database, filter: CaseFilter, slice: Slice, extra?: Condition) {
  return database.db
    .selectFrom('cases')
    .innerJoin('branches', 'branches.id', 'cases.branch_id')
    .select(['cases.id', 'position as cursor', 'customer_name', 'status', 'is_repeating', 'cases.created_at'])
    .select(['status_since', 'follow_up_on', 'erased_at', 'branches.name as branch_name'])
    .where('position', 'in', await findPositions(database, filter, slice, extra))
    .orderBy('position', 'desc')
    .execute();
}

/** One row per IC: the matching case that no later matching case follows. */
export async function findCustomers(database: Database, filter: CaseFilter, slice: Slice) {
  // Wrapped in a `case`, the filter cannot tempt the planner away from the IC's index.
  const laterMatches = matches(filter, { table: 'later' });
  const isLatest: Condition = sql`cases.customer_id_card_no is not null and not exists (
    select 1 from cases as later
    where later.customer_id_card_no = cases.customer_id_card_no and later.position > cases.position
      and (case when ${laterMatches} then 1 else 0 end) = 1)`;
  return database.db
    .selectFrom('cases')
    .select(['id', 'position as cursor', 'customer_name', 'customer_id_card_no', 'customer_phone'])
    .select(['customer_home_address', 'employment_company_name', 'employment_position'])
    .where('position', 'in', await findPositions(database, filter, slice, isLatest))
    .orderBy('position', 'desc')
    .execute();
}
