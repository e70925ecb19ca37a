import { type InferResult, sql } from 'kysely';
import type { Reports } from '@/lib/contract/endpoints/reports';
import { type CaseFilter, matches } from '../case-lists/filter';
import type { Db } from '../platform/database/database';
import { count, countWhere, toOneDecimal } from './sums';

export function selectBanks(db: Db, filter: CaseFilter) {
  return db
    .selectFrom('bank_submissions')
    .innerJoin('cases', 'cases.id', 'bank_submissions.case_id')
    .select(['bank', count.as('submissions')])
    .select(countWhere(sql`outcome = 'approved'`).as('approved'))
    .select(countWhere(sql`outcome = 'rejected'`).as('rejected'))
    .where(matches(filter))
    .groupBy('bank')
    .orderBy('bank');
}

export function presentBanks(rows: InferResult<ReturnType<typeof selectBanks>>): Reports['banks'] {
  return rows
    .map(({ bank, submissions, approved, rejected }) => {
      const decided = approved + rejected;
      const approval_percent = decided > 0 ? toOneDecimal((100 * approved) / decided) : null;
      return { bank, submissions, approved, rejected, approval_percent };
    })
    .sort((a, b) => (b.approval_percent ?? -1) - (a.approval_percent ?? -1));
}
