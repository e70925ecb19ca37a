import { type InferResult, sql } from 'kysely';
import type { Reports } from '@/lib/contract/endpoints/desk/reports';
import type { Condition } from '../../cases/lists/filter';
import type { Db } from '../../platform/database/database';
import { count, countWhere, toOneDecimal } from './sums';

export function selectBanks(db: Db, counted: Condition) {
  return db
    .selectFrom('bank_submissions')
    .innerJoin('cases', 'cases.id', 'bank_submissions.case_id')
    .select(['bank', count.as('submissions')])
    .select(countWhere(sql`outcome = 'approved'`).as('approved'))
    .select(countWhere(sql`outcome = 'rejected'`).as('rejected'))
    .where(counted)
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
