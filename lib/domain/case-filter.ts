import { isCalendarDate } from './calendar';
import { limits } from './limits';
import { type CardId, isStatusGroup } from './status-groups';
import { characterCount } from './text';

/** The filter that the dashboard and the lists share, under the names that it has in their URLs. */
export interface CaseFilter {
  search?: string;
  status_group?: CardId;
  /** One id, or several with commas between them. */
  branch?: string;
  assignee?: string;
  date_from?: string;
  date_to?: string;
  attention?: '1';
  open?: '1';
  unassigned?: '1';
  bank?: string;
  order?: 'waiting';
}

export type FilterName = keyof CaseFilter;

const isValid: Record<FilterName, (value: string) => boolean> = {
  search: (value) => value.length <= limits.search,
  status_group: (value) => value === 'total_loans' || isStatusGroup(value),
  branch: (value) => /^[1-9]\d{0,8}(,[1-9]\d{0,8})*$/.test(value),
  assignee: (value) => /^[1-9]\d{0,8}$/.test(value),
  date_from: isCalendarDate,
  date_to: isCalendarDate,
  attention: (value) => value === '1',
  open: (value) => value === '1',
  unassigned: (value) => value === '1',
  bank: (value) => characterCount(value) <= limits.lenderName,
  order: (value) => value === 'waiting',
};

/** Takes the named filters from a URL's query or from storage. One that makes no sense is left out. */
export function readCaseFilter(source: unknown, names: readonly FilterName[]): CaseFilter {
  const values = (source ?? {}) as Record<string, unknown>;
  const entries = names.map((name) => [name, values[name]] as const);
  return Object.fromEntries(
    entries.filter(([name, value]) => typeof value === 'string' && value && isValid[name](value)),
  );
}

/** Those that narrow a list, apart from the search. */
export function filtersInForce({ search, order, ...chosen }: CaseFilter): string[] {
  return Object.entries(chosen).flatMap(([name, value]) => (value && value !== 'total_loans' ? name : []));
}

/** The pickers do not allow it, but a link can. */
export const hasReversedDates = ({ date_from, date_to }: Pick<CaseFilter, 'date_from' | 'date_to'>) =>
  Boolean(date_from && date_to && date_from > date_to);

/** Those of Applications or My Cases, without any that this backend would ignore. */
export function listFilters(mine: boolean, features: readonly string[]): FilterName[] {
  return [
    ...(['search', 'status_group', 'date_from', 'date_to'] as const),
    ...(mine ? [] : (['branch', 'assignee'] as const)),
    ...(features.includes('desk') ? (['attention'] as const) : []),
    ...(features.includes('queue') ? (['open', 'unassigned', 'bank', 'order'] as const) : []),
  ];
}

/** The query for a list's first page. `total_loans` is a card's name, which an existing backend would not know. */
export function firstPageQuery(filter: CaseFilter) {
  return { ...filter, status_group: filter.status_group === 'total_loans' ? undefined : filter.status_group, page: 1 };
}

export const customerFilters = ['search', 'branch', 'date_from', 'date_to'] as const;
