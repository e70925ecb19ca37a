import { type InferResult, sql } from 'kysely';
import type { Reports } from '@/lib/contract/endpoints/desk/reports';
import { lenderOfSubmission } from '../../cases/lenders/names';
import type { Condition } from '../../cases/lists/filter';
import type { Db } from '../../platform/database/database';
import { count, countWhere, percentOf, total } from './sums';

export function selectBanks(db: Db, counted: Condition) {
  const byName = db
    .selectFrom('bank_submissions')
    .innerJoin('cases', 'cases.id', 'bank_submissions.case_id')
    .select(['bank', count.as('submissions')])
    .select(countWhere(sql`outcome = 'approved'`).as('approved'))
    .select(countWhere(sql`outcome = 'rejected'`).as('rejected'))
    .where(counted)
    .groupBy('bank');
  const named = db
    .selectFrom(byName.as('bank_submissions'))
    .select([lenderOfSubmission.as('bank'), 'submissions', 'approved', 'rejected']);
  return db
    .selectFrom(named.as('named'))
    .select([
      'bank',
      total('submissions').as('submissions'),
      total('approved').as('approved'),
      total('rejected').as('rejected'),
    ])
    .groupBy('bank')
    .orderBy('bank');
}

export function presentBanks(rows: InferResult<ReturnType<typeof selectBanks>>): Reports['banks'] {
  return rows
    .map((row) => ({ ...row, approval_percent: percentOf(row.approved, row.approved + row.rejected) }))
    .sort((a, b) => (b.approval_percent ?? -1) - (a.approval_percent ?? -1));
}
