import { CaseList } from '@/components/cases/lists/case-list';
import { firstPageQuery, myCaseFilters, readCaseFilter } from '@/lib/domain/case-filter';
import { preload, readSearchParams, type SearchParams } from '@/lib/gateway/load';

export const metadata = { title: 'My Cases' };

export default async function MyCasesPage({ searchParams }: { searchParams: SearchParams }) {
  const query = firstPageQuery(readCaseFilter(await readSearchParams(searchParams), myCaseFilters));
  return <CaseList source="GET /my-cases" preloaded={await preload('GET /my-cases', { query })} />;
}
