import { CaseList } from '@/components/cases/lists/case-list';
import { Packed } from '@/components/shell/packed';
import { firstPageQuery, listFilters, readCaseFilter } from '@/lib/domain/case-filter';
import { preload, readSearchParams, type SearchParams } from '@/lib/gateway/load';
import { loadPortalSession } from '@/lib/gateway/portal-session';

export const metadata = { title: 'My Cases' };

export default async function MyCasesPage({ searchParams }: { searchParams: SearchParams }) {
  const names = listFilters(true, (await loadPortalSession()).features);
  const query = firstPageQuery(readCaseFilter(await readSearchParams(searchParams), names));
  return <Packed screen={CaseList} source="GET /my-cases" preloaded={await preload('GET /my-cases', { query })} />;
}
