'use client';

import { type ComponentType, useState } from 'react';
import { DateFilters } from '@/components/shell/date-filters';
import { Filters } from '@/components/shell/filters';
import { useFilter } from '@/components/shell/use-filter';
import { InfiniteList } from '@/components/ui/infinite-list';
import { Page, PageHeader } from '@/components/ui/page';
import { SearchBox } from '@/components/ui/search-box';
import { apiUrl } from '@/lib/client/api';
import { timings } from '@/lib/client/timings';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { CustomerRow } from '@/lib/contract/endpoints/cases/lists';
import { customerFilters, firstPageQuery, hasReversedDates } from '@/lib/domain/case-filter';
import { CustomerTable } from './customer-table';
import { ExportButton } from './export-button';
import { BranchFilter } from './people-filters';
import { useNoMatch } from './use-no-match';

export interface CustomerSheetProps {
  customer: Pick<CustomerRow, 'id' | 'customer_id_card_no'>;
  onErased: () => void;
  onClose: () => void;
}

export interface CustomerListProps {
  preloaded?: Preloaded<Answer<'GET /customers'>>;
  /** What a row's menu opens. Without it, the rows have none. */
  CustomerSheet?: ComponentType<CustomerSheetProps>;
}

export function CustomerList({ preloaded, CustomerSheet }: CustomerListProps) {
  const [filter, onChange] = useFilter(customerFilters);
  const list = usePagedList('GET /customers', { query: firstPageQuery(filter) }, preloaded);
  const noMatch = useNoMatch(filter);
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
      <Filters filter={filter} onChange={onChange}>
        <DateFilters filter={filter} onChange={onChange} />
        <BranchFilter filter={filter} onChange={onChange} />
      </Filters>
      <ExportButton href={apiUrl('GET /loans/toExcel', { query: filter })} fileName="users.xlsx" />
      {!hasReversedDates(filter) && (
        <InfiniteList list={list} emptyTitle="No customer found" emptyDescription={noMatch}>
          {(customers) => <CustomerTable customers={customers} onOpen={CustomerSheet && setOpened} />}
        </InfiniteList>
      )}
      {CustomerSheet && opened && <CustomerSheet customer={opened} onErased={onErased} onClose={close} />}
    </Page>
  );
}
