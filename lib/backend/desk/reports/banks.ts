import type { InferResult } from 'kysely';
import type { Reports } from '@/lib/contract/endpoints/desk/reports';
import { lenderOfSubmission } from '../../cases/lenders/names';
import type { CaseFilter } from '../../cases/lists/filter';
import type { Db } from '../../platform/database/database';
import { percentOf, total } from './sums';
import { countedIn } from './totals';

const sums = (['submissions', 'approved', 'rejected'] as const).map((column) => total(column).as(column));

export function selectBanks(db: Db, filter: CaseFilter) {
  const byName = db
    .selectFrom('bank_totals')
    .select(['bank', ...sums])
    .where(countedIn('bank_totals', filter))
    .where('submissions', '>', 0)
    .groupBy('bank');
  const named = db
    .selectFrom(byName.as('bank_submissions'))
    .select([lenderOfSubmission.as('bank'), 'submissions', 'approved', 'rejected']);
  return db
    .selectFrom(named.as('named'))
    .select(['bank', ...sums])
    .groupBy('bank')
    .orderBy('bank');
}

export function presentBanks(rows: InferResult<ReturnType<typeof selectBanks>>): Reports['banks'] {
  return rows
    .map((row) => ({ ...row, approval_percent: percentOf(row.approved, row.approved + row.rejected) }))
    .sort((a, b) => (b.approval_percent ?? -1) - (a.approval_percent ?? -1));
}
