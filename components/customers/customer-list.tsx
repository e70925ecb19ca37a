'use client';

import { DateFilters } from '@/components/filters/date-filters';
import { BranchFilter } from '@/components/filters/people-filters';
import { useCaseFilter } from '@/components/filters/use-case-filter';
import { ChipRow } from '@/components/ui/chip';
import { InfiniteList } from '@/components/ui/infinite-list';
import { Page, PageHeader } from '@/components/ui/page';
import { SearchBox } from '@/components/ui/search-box';
import { apiUrl } from '@/lib/client/api';
import { timings } from '@/lib/client/timings';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { firstPageQuery } from '@/lib/domain/case-filter';
import { CustomerTable } from './customer-table';
import { ExportButton } from './export-button';
import { customerFilters } from './filters';

export function CustomerList({ preloaded }: { preloaded?: Preloaded<Answer<'GET /customers'>> }) {
  const [filter, onChange] = useCaseFilter(customerFilters);
  const list = usePagedList('GET /customers', { query: firstPageQuery(filter) }, preloaded);

  return (
    <Page>
      <PageHeader title="Customer Profile" />
      <SearchBox
        label="Search customer"
        placeholder="Name, IC or phone"
        defaultValue={filter.search}
        debounceMs={timings.caseSearchDebounce}
        onSearch={(search) => onChange({ search })}
      />
      <ChipRow>
        <DateFilters filter={filter} onChange={onChange} />
        <BranchFilter filter={filter} onChange={onChange} />
      </ChipRow>
      <ExportButton href={apiUrl('GET /loans/toExcel', { query: filter })} fileName="users.xlsx" />
      <InfiniteList list={list} emptyTitle="No customer found">
        {(customers) => <CustomerTable customers={customers} />}
      </InfiniteList>
    </Page>
  );
}
