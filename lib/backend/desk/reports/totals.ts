import { expressionBuilder, sql } from 'kysely';
import type { milestones } from '@/lib/domain/statuses';
import { monthAndDayRanges } from '../../cases/core/periods';
import type { People } from '../../cases/core/tables';
import { type CaseFilter, type Condition, matches } from '../../cases/lists/filter';

/** A month or a day, and whom the cases are with. Without an assignee, both of those columns are 0. */
type TotalKey = { period: string } & Record<keyof People, number>;

type Milestone = (typeof milestones)[number]['id'];

/** How many cases reached a milestone, how many stood in it and then moved on, and how long those took together. */
type FunnelColumn = `${Milestone}_cases` | `${Exclude<Milestone, 'collected'>}_${'stays' | 'stay_ms'}`;

interface ReportTotalTable extends TotalKey, Record<FunnelColumn, number> {
  cases: number;
  approved: number;
  approved_sen: number;
  /** The payments for cases that were submitted in the period. A payment counts under its own people. */
  fees: number;
  fee_sen: number;
  /** The payments that were made in the period. */
  payments: number;
  paid_sen: number;
}

/** By the period of the case, and the name under which a submission was recorded. */
interface BankTotalTable extends TotalKey {
  bank: string;
  submissions: number;
  approved: number;
  rejected: number;
}

declare module '../../platform/database/database' {
  interface Tables {
    report_totals: ReportTotalTable;
    bank_totals: BankTotalTable;
  }
}

const eb = expressionBuilder<never, never>();

/** The rows that between them count the filter's cases once. */
export function countedIn(table: 'report_totals' | 'bank_totals', { from, to, ...people }: CaseFilter): Condition {
  const periods = monthAndDayRanges(from, to).map(([first, last]) => eb.between(sql.ref('period'), first, last));
  return eb.and([eb.or(periods), matches(people, { table })]);
}
