import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely';
import type { CalendarDate } from '@/lib/domain/calendar';
import type { Viewer } from '@/lib/domain/case-rights';
import type { CardId, StatusGroup } from '@/lib/domain/status-groups';
import { contains } from '../../platform/database/expressions';
import { dayNumber, firstPositionOf } from '../core/days';
import { readSearch, type Search } from '../core/search';
import type { People } from '../core/tables';
import { type AtLender, isAtLender } from './at-lender';

export type Condition = Expression<SqlBool>;

/** What the lists and the overview both go by. It already holds the limits of the viewer's sight. */
export interface CaseFilter {
  /** Each of them is the lead or the assignee. */
  userIds: number[];
  /** Sees the cases of their branch, those assigned into it, and those they led in a former branch. */
  manager?: Viewer;
  branchIds?: number[];
  group?: StatusGroup;
  from?: CalendarDate;
  to?: CalendarDate;
  search?: Search;
  open?: boolean;
  unassigned?: boolean;
  atLender?: AtLender;
  /** One more condition on the cases of this table. */
  also?: (table: string) => Condition;
}

export interface FilterQuery {
  assignee?: number;
  branch?: number[];
  status_group?: CardId;
  date_from?: CalendarDate;
  date_to?: CalendarDate;
  search?: string;
}

export function filterFor(viewer: Viewer, query: FilterQuery, ownOnly = false): CaseFilter {
  const userIds = new Set(ownOnly || viewer.role === 'agent' ? [viewer.id] : []);
  if (query.assignee) userIds.add(query.assignee);
  return {
    userIds: [...userIds],
    manager: viewer.role === 'manager' && !userIds.has(viewer.id) ? viewer : undefined,
    branchIds: query.branch,
    group: query.status_group === 'total_loans' ? undefined : query.status_group,
    from: query.date_from,
    to: query.date_to,
    search: readSearch(query.search),
  };
}

const eb = expressionBuilder<never, never>();

/** Word for word as in the indexes that leave closed cases out, or no engine would use them. */
export const isOpenCase = (table = 'cases'): Condition =>
  sql`${sql.ref(`${table}.status_group`)} not in ('cancelled', 'fees_collected')`;

/** Wrapped in a `case`, a condition cannot tempt the planner away from the few rows that a query starts from. */
export const askedLast = (condition: Condition): Condition => sql`case when ${condition} then true else false end`;

/** A way for a case to be someone's. Each has indexes of its own. */
export interface Way {
  owner: keyof People;
  id: number;
}

/** Each entry lists ways to qualify, of which a case needs one. */
export function waysIn({ userIds, manager, branchIds, unassigned }: CaseFilter): Way[][] {
  const ways = userIds.map((id): Way[] => [
    { owner: 'lead_id', id },
    { owner: 'assignee_id', id },
  ]);
  // A manager sees every case of their own branch.
  if (manager && !branchIds?.every((id) => id === manager.branchId)) {
    ways.push([
      { owner: 'branch_id', id: manager.branchId },
      { owner: 'assignee_branch_id', id: manager.branchId },
      { owner: 'lead_id', id: manager.id },
    ]);
  }
  // A way that cannot match would be read to its end.
  return ways.map((alternatives) => alternatives.filter(({ owner }) => !(unassigned && owner.startsWith('assignee'))));
}

/** The whole filter as one condition. `ways` lets a caller take some of them upon itself. */
export function matches(
  filter: CaseFilter,
  { table = 'cases', position = sql.ref(`${table}.position`), ways = waysIn(filter) }: Target = {},
): Condition {
  const { branchIds, group, from, to, search, open, unassigned, atLender, also } = filter;
  const column = (name: string) => sql.ref(`${table}.${name}`);
  const conditions: Condition[] = ways.map((alternatives) =>
    eb.or(alternatives.map(({ owner, id }) => eb(column(owner), '=', id))),
  );
  if (branchIds) conditions.push(eb(column('branch_id'), 'in', branchIds));
  if (group) conditions.push(eb(column('status_group'), '=', group));
  if (from) conditions.push(eb(position, '>=', asPosition(firstPositionOf(dayNumber(from)))));
  if (to) conditions.push(eb(position, '<', asPosition(firstPositionOf(dayNumber(to) + 1))));
  if (search && 'id' in search) conditions.push(eb(column('id'), '=', search.id));
  if (search && 'terms' in search) {
    conditions.push(eb.or(search.terms.map((term) => contains(`${table}.search_text`, term))));
  }
  if (open) conditions.push(isOpenCase(table));
  if (unassigned) conditions.push(eb(column('assignee_id'), 'is', null));
  if (atLender) conditions.push(isAtLender(atLender, table, position));
  if (also) conditions.push(also(table));
  return eb.and(conditions);
}

/** A JavaScript number reaches SQLite as a float, which its search index does not take as a bound. */
export function asPosition(value: number): Expression<number> {
  return sql`cast(${value} as bigint)`;
}

interface Target {
  table?: string;
  position?: Expression<number>;
  ways?: Way[][];
}
