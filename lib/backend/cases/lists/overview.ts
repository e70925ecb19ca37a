import { sql } from 'kysely';
import type { Viewer } from '@/lib/domain/case-rights';
import { senToDecimal } from '@/lib/domain/money';
import { approvedGroups, type CardId, cardIds, type StatusGroup } from '@/lib/domain/status-groups';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { periodRanges } from '../core/periods';
import { scopes } from '../core/totals';
import { type CaseFilter, filterFor, matches } from './filter';

interface GroupTotal {
  status_group: StatusGroup;
  case_count: number;
  /** As text, because a sum can pass what a number holds exactly. */
  approved_sen: string;
  fee_sen: string;
}

const sumOf = <Column extends string>(column: Column) => sql<string>`cast(sum(${sql.ref(column)}) as text)`.as(column);

const allTotals = (db: Db) =>
  db.selectFrom('case_totals').select(['status_group', 'case_count', 'approved_sen', 'fee_sen']);

/** The cases that a manager led in a former branch. */
function leftBehind(db: Db, { id, branchId }: Viewer) {
  return allTotals(db)
    .where('scope', '=', scopes.user(id))
    .where('branch_id', '<>', branchId)
    .where('assignee_branch_id', '<>', branchId);
}

/** Sets of totals that between them count each case of the filter once. */
function totalsFor(db: Db, { userIds: [userId], manager, branchIds }: CaseFilter) {
  const inScopes = (...names: string[]) => allTotals(db).where('scope', 'in', names);
  if (!manager) {
    return [userId ? inScopes(scopes.user(userId)) : inScopes(...(branchIds?.map(scopes.branch) ?? [scopes.everyone]))];
  }
  const { branchId } = manager;
  if (!userId) return [inScopes(scopes.branch(branchId), scopes.into(branchId)), leftBehind(db, manager)];
  return [
    inScopes(scopes.user(userId)).where((eb) => eb('branch_id', '=', branchId).or('assignee_branch_id', '=', branchId)),
  ];
}

function readTotals(db: Db, filter: CaseFilter): Promise<GroupTotal[]> {
  const rows = totalsFor(db, filter)
    .map((totals) => (filter.branchIds ? totals.where('branch_id', 'in', filter.branchIds) : totals))
    .flatMap((totals) =>
      periodRanges(filter.from, filter.to).map(([first, last]) =>
        totals.where('period', '>=', first).where('period', '<=', last),
      ),
    )
    .reduce((all, part) => all.unionAll(part));
  return db
    .selectFrom(rows.as('totals'))
    .select(['status_group', sql<number>`sum(case_count)`.as('case_count'), sumOf('approved_sen'), sumOf('fee_sen')])
    .groupBy('status_group')
    .execute();
}

function countCases(db: Db, filter: CaseFilter): Promise<GroupTotal[]> {
  return db
    .selectFrom('cases')
    .select(['status_group', sql<number>`count(*)`.as('case_count'), sumOf('approved_sen'), sumOf('fee_sen')])
    .where(matches(filter))
    .groupBy('status_group')
    .execute();
}

/** The totals know one user at a time. The few cases that two people share are counted one by one. */
async function involvesTwoUsers(db: Db, { userIds, manager }: CaseFilter): Promise<boolean> {
  if (!manager || userIds.length === 0) return userIds.length > 1;
  const left = await leftBehind(db, manager).where('period', '=', 'all').where('case_count', '>', 0).limit(1).execute();
  return left.length > 0;
}

export const getOverview: Operation<'GET /loans/overview'> = async ({ db, caller }, { query }) => {
  const filter = filterFor(caller, { ...query, branch: query.branch_id, assignee: query.user_id });
  const groups = await ((await involvesTwoUsers(db, filter)) ? countCases(db, filter) : readTotals(db, filter));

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
