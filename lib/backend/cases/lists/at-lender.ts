import { type Expression, expressionBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Tables } from '../../platform/database/database';
import { POSITIONS_PER_DAY } from '../core/days';

/** The ids of the cases at one lender. */
export type AtLender = SelectQueryBuilder<Tables, 'bank_submissions', { case_id: number }>;

/** No case up to this id has a higher position. An import gives old days high ids, so it looks once at each day. */
function lastPositionUpTo(id: Expression<unknown>) {
  const idInPosition = sql`tops.position % ${sql.lit(POSITIONS_PER_DAY)}`;
  return sql`(with recursive tops (position, last_id) as (
      select (select max(position) from cases), ${id}
      union all
      select (select max(position) from cases where position <= tops.position - ${idInPosition} + last_id), last_id
      from tops where ${idInPosition} > last_id)
    select min(position) from tops)`;
}

/** The newest cases are with no lender yet. The first two tests skip them, in any order of reading. */
export function isAtLender(atLender: AtLender, table: string, position: Expression<number>): Expression<SqlBool> {
  const id = sql.ref<number>(`${table}.id`);
  const lastId = atLender.orderBy('case_id', 'desc').limit(1);
  const eb = expressionBuilder<never, never>();
  return eb.and([
    sql<boolean>`${position} <= ${lastPositionUpTo(lastId)}`,
    eb(id, '<=', lastId),
    eb.exists(atLender.where('case_id', '=', id)),
  ]);
}
