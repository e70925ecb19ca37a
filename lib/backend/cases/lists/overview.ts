import { sql } from 'kysely';
import { senToDecimal } from '@/lib/domain/money';
import { approvedGroups, type CardId, cardIds } from '@/lib/domain/status-groups';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { type CaseFilter, filterFor, matches } from './filter';
import { type GroupTotal, readTotals, sumOf } from './read-totals';

/** The few cases that two people share are counted one by one. */
function countCases(db: Db, filter: CaseFilter): Promise<GroupTotal[]> {
  return db
    .selectFrom('cases')
    .select(['status_group', sql<number>`count(*)`.as('case_count'), sumOf('approved_sen'), sumOf('fee_sen')])
    .where(matches(filter))
    .groupBy('status_group')
    .execute();
}

export const getOverview: Operation<'GET /loans/overview'> = async ({ db, caller }, { query }) => {
  const filter = filterFor(caller, { ...query, branch: query.branch_id, assignee: query.user_id });
  const groups = (await readTotals(db, filter)) ?? (await countCases(db, filter));

  const counts = Object.fromEntries(cardIds.map((card) => [card, 0])) as Record<CardId, number>;
  let approved = 0n;
  let fees = 0n;
  for (const group of groups) {
    counts[group.status_group] = Number(group.case_count);
    counts.total_loans += Number(group.case_count);
    fees += BigInt(group.fee_sen);
    if (approvedGroups.includes(group.status_group)) approved += BigInt(group.approved_sen);
  }
  return {
    data: { total_fee_collected: senToDecimal(fees), total_approved_loan_amount: senToDecimal(approved), ...counts },
  };
};
