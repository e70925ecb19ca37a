import { CustomerList } from '@/components/customers/customer-list';
import { customerFilters } from '@/components/customers/filters';
import { firstPageQuery, readCaseFilter } from '@/lib/domain/case-filter';
import { preload } from '@/lib/gateway/load';
import { readSearchParams, type SearchParams } from '@/lib/gateway/search-params';

export const metadata = { title: 'Customer Profile' };

export default async function CustomerProfilePage({ searchParams }: { searchParams: SearchParams }) {
  const filter = readCaseFilter(await readSearchParams(searchParams), customerFilters);
  return <CustomerList preloaded={await preload('GET /customers', { query: firstPageQuery(filter) })} />;
}
