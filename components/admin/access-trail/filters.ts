import type { CaseFilter } from '@/lib/domain/case-filter';

export const trailFilters = ['search', 'assignee', 'date_from', 'date_to'] as const;

/** The lists' filter, whose `assignee` is here any user. */
export function trailQuery({ search, assignee, date_from, date_to }: CaseFilter) {
  return { search, user_id: assignee, date_from, date_to, page: 1 };
}
