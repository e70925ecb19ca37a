import { BranchList } from '@/components/firm/team/branch-list';
import { branchesQuery, teamFilters } from '@/components/firm/team/queries';
import { readCaseFilter } from '@/lib/domain/case-filter';
import { preload, readSearchParams, type SearchParams } from '@/lib/gateway/load';

export const metadata = { title: 'User Manage' };

export default async function UserManagePage({ searchParams }: { searchParams: SearchParams }) {
  const filter = readCaseFilter(await readSearchParams(searchParams), teamFilters);
  return <BranchList preloaded={await preload('GET /branches', { query: branchesQuery(filter) })} />;
}
