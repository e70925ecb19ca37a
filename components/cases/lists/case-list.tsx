'use client';

import { useMemo } from 'react';
import { DateFilters } from '@/components/shell/date-filters';
import { Filters } from '@/components/shell/filters';
import { usePortal } from '@/components/shell/portal-context';
import { useFilter } from '@/components/shell/use-filter';
import { InfiniteList } from '@/components/ui/infinite-list';
import { Page, PageHeader } from '@/components/ui/page';
import { SearchBox } from '@/components/ui/search-box';
import { timings } from '@/lib/client/timings';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { firstPageQuery, hasReversedDates, listFilters } from '@/lib/domain/case-filter';
import { isHq } from '@/lib/domain/roles';
import { SelectionBar } from '../assigning/selection-bar';
import { useSelection } from '../assigning/use-selection';
import { ShareLinkButton } from '../share/share-link-button';
import { CaseRows } from './case-rows';
import { ListTools } from './list-tools';
import { AgentFilter, BranchFilter } from './people-filters';
import { FlagFilter, LenderFilter } from './queue-filters';
import { StatusFilter } from './status-filter';
import { useNoMatch } from './use-no-match';

interface CaseListProps {
  source: 'GET /loans' | 'GET /my-cases';
  preloaded?: Preloaded<Answer<'GET /loans'>>;
}

/** Applications and My Cases. */
export function CaseList({ source, preloaded }: CaseListProps) {
  const mine = source === 'GET /my-cases';
  const { role, features } = usePortal();
  const names = useMemo(() => listFilters(mine, features), [mine, features]);
  const [filter, changeFilter] = useFilter(names);
  const list = usePagedList(source, { query: firstPageQuery(filter) }, preloaded);
  const selection = useSelection();
  const noMatch = useNoMatch(filter);
  const filtering = { filter, onChange: changeFilter };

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
        {names.includes('open') && <FlagFilter name="open" {...filtering} />}
        {names.includes('unassigned') && <FlagFilter name="unassigned" brings={{ open: '1' }} {...filtering} />}
        {names.includes('attention') && <FlagFilter name="attention" {...filtering} />}
        {names.includes('bank') && <LenderFilter {...filtering} />}
        {!mine && <BranchFilter {...filtering} />}
        {!mine && <AgentFilter {...filtering} />}
        <DateFilters {...filtering} />
      </Filters>
      {!hasReversedDates(filter) && (
        <>
          <ListTools
            {...filtering}
            mine={mine}
            firstPage={list.firstPage}
            onSelect={isHq(role) && !selection.ticked ? selection.begin : undefined}
          />
          <InfiniteList
            list={list}
            emptyTitle="No cases found"
            emptyDescription={noMatch ?? 'A case appears here when a client applies through a shared link.'}
          >
            {(rows) => (
              <CaseRows
                rows={rows}
                mode={mine ? 'my-cases' : 'edit'}
                ticked={selection.ticked}
                onTick={selection.toggle}
              />
            )}
          </InfiniteList>
        </>
      )}
      {selection.ticked && (
        <SelectionBar {...selection} ticked={selection.ticked} rows={list.rows ?? []} reload={list.reload} />
      )}
    </Page>
  );
}
