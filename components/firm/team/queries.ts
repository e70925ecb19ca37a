import type { CaseFilter } from '@/lib/domain/case-filter';

/** Both lists keep their search in the URL, so that Back restores it. */
export const teamFilters = ['search'] as const;

export const branchesQuery = ({ search }: CaseFilter) => ({ name: search, page: 1 });

export const agentsQuery = (branchId: number | string, { search }: CaseFilter) => ({
  name: search,
  branch_id: String(branchId),
  page: 1,
});
