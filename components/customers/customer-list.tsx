'use client';

import dynamic from 'next/dynamic';
import { useState } from 'react';
import { DateFilters } from '@/components/filters/date-filters';
import { BranchFilter } from '@/components/filters/people-filters';
import { useCaseFilter } from '@/components/filters/use-case-filter';
import { useFeature } from '@/components/shell/portal-context';
import { ChipRow } from '@/components/ui/chip';
import { InfiniteList } from '@/components/ui/infinite-list';
import { Page, PageHeader } from '@/components/ui/page';
import { SearchBox } from '@/components/ui/search-box';
import { apiUrl } from '@/lib/client/api';
import { timings } from '@/lib/client/timings';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { CustomerRow } from '@/lib/contract/endpoints/cases/lists';
import { firstPageQuery } from '@/lib/domain/case-filter';
import { CustomerTable } from './customer-table';
import { ExportButton } from './export-button';
import { customerFilters } from './filters';

const CustomerSheet = dynamic(() => import('./customer-sheet').then((module) => module.CustomerSheet), {
  loading: () => null,
});

export function CustomerList({ preloaded }: { preloaded?: Preloaded<Answer<'GET /customers'>> }) {
  const [filter, onChange] = useCaseFilter(customerFilters);
  const list = usePagedList('GET /customers', { query: firstPageQuery(filter) }, preloaded);
  const canErase = useFeature('erasure');
  const [opened, setOpened] = useState<CustomerRow>();
  const close = () => setOpened(undefined);
  function onErased() {
    close();
    list.reload();
  }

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
        {(customers) => <CustomerTable customers={customers} onOpen={canErase ? setOpened : undefined} />}
      </InfiniteList>
      {opened && <CustomerSheet customer={opened} onErased={onErased} onClose={close} />}
    </Page>
  );
}
