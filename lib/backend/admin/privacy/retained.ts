import { type SqlBool, sql } from 'kysely';
import { openGroups } from '@/lib/domain/status-groups';
import type { TalliedCase, Tally } from '../../cases/core/tallies';
import { casesThrough } from '../../cases/lists/indexes';
import type { Database } from '../../platform/database/database';
import { DAY } from '../../platform/durations';

declare module '../../platform/database/database' {
  interface Tables {
    /** Closed cases that are not erased, by the UTC day on which they were closed, in days since 1970. */
    retained_totals: { closed_day: number; case_count: number };
  }
}

/** Word for word the condition of the index `cases_retained`, which a parameter would hide from the planner. */
export const isRetained = sql<SqlBool>`erased_at is null and status_group in ('cancelled', 'fees_collected')`;

const dayOf = (instant: number) => Math.trunc(instant / DAY);

export function tallyRetained(cases: TalliedCase[]): Tally[] {
  return cases
    .filter(({ erased_at, status_group }) => erased_at === null && !openGroups.includes(status_group))
    .map(({ status_since }) => ({
      table: 'retained_totals',
      key: { closed_day: dayOf(status_since) },
      amounts: { case_count: 1 },
    }));
}

export const retainedCases = (database: Database, closedBy: number) =>
  casesThrough(database, 'cases_retained').where(isRetained).where('status_since', '<=', closedBy);

/** Whole days come from the totals, and only the last one is counted. */
export async function countRetained(database: Database, closedBy: number): Promise<number> {
  const lastDay = dayOf(closedBy);
  const before = database.db
    .selectFrom('retained_totals')
    .select(sql`coalesce(sum(case_count), 0)`.as('count'))
    .where('closed_day', '<', lastDay);
  const { count } = await retainedCases(database, closedBy)
    .select(sql<number>`count(*) + ${before}`.as('count'))
    .where('status_since', '>=', lastDay * DAY)
    .executeTakeFirstOrThrow();
  return Number(count);
}
