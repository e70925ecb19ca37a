import { CaseList } from '@/components/cases/lists/case-list';
import { applicationFilters, firstPageQuery, readCaseFilter } from '@/lib/domain/case-filter';
import { preload, readSearchParams, type SearchParams } from '@/lib/gateway/load';

export const metadata = { title: 'Applications' };

export default async function ApplicationsPage({ searchParams }: { searchParams: SearchParams }) {
  const query = firstPageQuery(readCaseFilter(await readSearchParams(searchParams), applicationFilters));
  return <CaseList source="GET /loans" preloaded={await preload('GET /loans', { query })} />;
}
