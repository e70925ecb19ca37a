'use client';

import { Activity } from 'react';
import { DateFilters } from '@/components/shell/date-filters';
import { Filters } from '@/components/shell/filters';
import { useFilter } from '@/components/shell/use-filter';
import { InfiniteList } from '@/components/ui/infinite-list';
import { Page, PageHeader } from '@/components/ui/page';
import { SearchBox } from '@/components/ui/search-box';
import { timings } from '@/lib/client/timings';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { applicationFilters, firstPageQuery, hasReversedDates, myCaseFilters } from '@/lib/domain/case-filter';
import { ShareLinkButton } from '../share/share-link-button';
import { CaseRows } from './case-rows';
import { AgentFilter, BranchFilter } from './people-filters';
import { AttentionFilter, StatusFilter } from './status-filters';

interface CaseListProps {
  source: 'GET /loans' | 'GET /my-cases';
  preloaded?: Preloaded<Answer<'GET /loans'>>;
}

/** Applications and My Cases. */
export function CaseList({ source, preloaded }: CaseListProps) {
  const mine = source === 'GET /my-cases';
  const [filter, changeFilter] = useFilter(mine ? myCaseFilters : applicationFilters);
  const list = usePagedList(source, { query: firstPageQuery(filter) }, preloaded);
  const filtering = { filter, onChange: changeFilter };
  const narrowed = Object.values(filter).some((value) => value !== 'total_loans');

  return (
    <Page>
      {mine ? (
        <PageHeader title="My Cases" action={<ShareLinkButton label="New cases" />} />
      ) : (
        <PageHeader title="Applications" />
      )}
      <SearchBox
        label="Search cases"
        placeholder="Name, IC, phone or #id"
        defaultValue={filter.search}
        debounceMs={timings.caseSearchDebounce}
        onSearch={(search) => changeFilter({ search })}
      />
      <Filters {...filtering}>
        <StatusFilter {...filtering} />
        <AttentionFilter {...filtering} />
        {!mine && <BranchFilter {...filtering} />}
        {!mine && <AgentFilter {...filtering} />}
        <DateFilters {...filtering} />
      </Filters>
      {!hasReversedDates(filter) && (
        <InfiniteList
          list={list}
          emptyTitle="No cases found"
          emptyDescription={
            narrowed
              ? 'Try another search, or clear a filter.'
              : 'A case appears here when a client applies through a shared link.'
          }
        >
          {(rows) => (
            // Lets the search and the filters come to life before the rows, which are links already.
            <Activity>
              <CaseRows rows={rows} mode={mine ? 'my-cases' : 'edit'} />
            </Activity>
          )}
        </InfiniteList>
      )}
    </Page>
  );
}
