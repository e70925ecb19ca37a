import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely';
import type { CalendarDate } from '@/lib/domain/calendar';
import type { Viewer } from '@/lib/domain/case-rights';
import type { CardId, StatusGroup } from '@/lib/domain/status-groups';
import { contains } from '../../platform/database/expressions';
import { dayNumber, firstPositionOf } from '../core/days';
import { readSearch, type Search } from '../core/search';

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

/** Each entry lists ways to qualify, of which a case needs one. Each way has an index of its own. */
export function waysIn({ userIds, manager }: CaseFilter, table = 'cases'): Condition[][] {
  const is = (column: string, id: number) => eb(sql.ref(`${table}.${column}`), '=', id);
  const ways = userIds.map((id) => [is('lead_id', id), is('assignee_id', id)]);
  if (!manager) return ways;
  const { id, branchId } = manager;
  return [...ways, [is('branch_id', branchId), is('assignee_branch_id', branchId), is('lead_id', id)]];
}

/** The whole filter as one condition. `ways` lets a caller take some of them upon itself. */
export function matches(
  filter: CaseFilter,
  { table = 'cases', position = sql.ref(`${table}.position`), ways = waysIn(filter, table) }: Target = {},
): Condition {
  const { branchIds, group, from, to, search } = filter;
  const column = (name: string) => sql.ref(`${table}.${name}`);
  const conditions: Condition[] = ways.map((alternatives) => eb.or(alternatives));
  if (branchIds) conditions.push(eb(column('branch_id'), 'in', branchIds));
  if (group) conditions.push(eb(column('status_group'), '=', group));
  if (from) conditions.push(eb(position, '>=', asPosition(firstPositionOf(dayNumber(from)))));
  if (to) conditions.push(eb(position, '<', asPosition(firstPositionOf(dayNumber(to) + 1))));
  if (search && 'id' in search) conditions.push(eb(column('id'), '=', search.id));
  if (search && 'terms' in search) {
    conditions.push(eb.or(search.terms.map((term) => contains(`${table}.search_text`, term))));
  }
  return eb.and(conditions);
}

/** A JavaScript number reaches SQLite as a float, which its search index does not take as a bound. */
export function asPosition(value: number): Expression<number> {
  return sql`cast(${value} as bigint)`;
}

interface Target {
  table?: string;
  position?: Expression<number>;
  ways?: Condition[][];
}
