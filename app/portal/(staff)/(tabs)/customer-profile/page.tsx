import { CustomersScreen } from '@/components/admin/privacy/customers-screen';
import { customerFilters, firstPageQuery, readCaseFilter } from '@/lib/domain/case-filter';
import { preload, readSearchParams, type SearchParams } from '@/lib/gateway/load';

export const metadata = { title: 'Customer Profile' };

export default async function CustomerProfilePage({ searchParams }: { searchParams: SearchParams }) {
  const filter = readCaseFilter(await readSearchParams(searchParams), customerFilters);
  return <CustomersScreen preloaded={await preload('GET /customers', { query: firstPageQuery(filter) })} />;
}
