import { sql } from 'kysely';
import type { Viewer } from '@/lib/domain/case-rights';
import { openGroups, type StatusGroup } from '@/lib/domain/status-groups';
import type { Db } from '../../platform/database/database';
import { periodRanges } from '../core/periods';
import { scopes } from '../core/totals';
import type { CaseFilter } from './filter';

export interface GroupTotal {
  status_group: StatusGroup;
  case_count: number;
  /** As text, because a sum can pass what a number holds exactly. */
  approved_sen: string;
  fee_sen: string;
}

export const sumOf = <Column extends string>(column: Column) =>
  sql<string>`cast(sum(${sql.ref(column)}) as text)`.as(column);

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

function totalsWithin(db: Db, filter: CaseFilter) {
  return totalsFor(db, filter)
    .map((totals) => (filter.branchIds ? totals.where('branch_id', 'in', filter.branchIds) : totals))
    .flatMap((totals) =>
      periodRanges(filter.from, filter.to).map(([first, last]) =>
        totals.where('period', '>=', first).where('period', '<=', last),
      ),
    )
    .reduce((all, part) => all.unionAll(part))
    .as('totals');
}

function selectTotals(db: Db, filter: CaseFilter) {
  return db
    .selectFrom(totalsWithin(db, filter))
    .select(['status_group', sql<number>`sum(case_count)`.as('case_count'), sumOf('approved_sen'), sumOf('fee_sen')])
    .groupBy('status_group');
}

/** The totals know one user at a time. */
async function involvesTwoUsers(db: Db, { userIds, manager }: CaseFilter): Promise<boolean> {
  if (!manager || userIds.length === 0) return userIds.length > 1;
  const left = await leftBehind(db, manager).where('period', '=', 'all').where('case_count', '>', 0).limit(1).execute();
  return left.length > 0;
}

/** By the filter's people, branches and dates. Undefined where the totals cannot tell. */
export async function readTotals(db: Db, filter: CaseFilter): Promise<GroupTotal[] | undefined> {
  return (await involvesTwoUsers(db, filter)) ? undefined : selectTotals(db, filter).execute();
}

export async function totalsCanCount(db: Db, filter: CaseFilter): Promise<boolean> {
  const { search, unassigned, atLender, also } = filter;
  return !(search || unassigned || atLender || also || (await involvesTwoUsers(db, filter)));
}

/** One row, for a filter that the totals can count. */
export function selectCount(db: Db, filter: CaseFilter) {
  const { group, open } = filter;
  return db
    .selectFrom(totalsWithin(db, filter))
    .select(sql<number>`coalesce(sum(case_count), 0)`.as('total'))
    .where((eb) => eb.and(group ? { status_group: group } : {}))
    .$if(Boolean(open), (totals) => totals.where('status_group', 'in', openGroups));
}
