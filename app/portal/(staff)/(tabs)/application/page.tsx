import { CaseList } from '@/components/cases/lists/case-list';
import { Packed } from '@/components/shell/packed';
import { firstPageQuery, listFilters, readCaseFilter } from '@/lib/domain/case-filter';
import { preload, readSearchParams, type SearchParams } from '@/lib/gateway/load';
import { loadPortalSession } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Applications' };

export default async function ApplicationsPage({ searchParams }: { searchParams: SearchParams }) {
  const names = listFilters(false, (await loadPortalSession()).features);
  const query = firstPageQuery(readCaseFilter(await readSearchParams(searchParams), names));
  return <Packed screen={CaseList} source="GET /loans" preloaded={await preload('GET /loans', { query })} />;
}
