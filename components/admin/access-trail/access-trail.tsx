'use client';

import { DateFilters } from '@/components/shell/date-filters';
import { Filters } from '@/components/shell/filters';
import { usePortal } from '@/components/shell/portal-context';
import { SettingsPage } from '@/components/shell/settings-page';
import { useFilter } from '@/components/shell/use-filter';
import { FilterChip } from '@/components/ui/filter-chip';
import { InfiniteList, rowListClass } from '@/components/ui/infinite-list';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { SearchBox } from '@/components/ui/search-box';
import { timings } from '@/lib/client/timings';
import { usePagedList } from '@/lib/client/use-paged-list';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { hasReversedDates } from '@/lib/domain/case-filter';
import { trailFilters, trailQuery } from './filters';
import { TrailRow } from './trail-row';

const UserSheet = lazySheet(() => import('./user-sheet').then((module) => module.UserSheet));

export function AccessTrail({ preloaded }: { preloaded?: Preloaded<Answer<'GET /access-trail'>> }) {
  const { timeZone } = usePortal();
  const [filter, onChange] = useFilter(trailFilters);
  const list = usePagedList('GET /access-trail', { query: trailQuery(filter) }, preloaded);
  const { data: user } = useQuery('GET /users/{id}', filter.assignee ? { params: { id: filter.assignee } } : null);
  const chooseUser = (assignee?: string) => onChange({ assignee });

  return (
    <SettingsPage title="Access trail" description="Who logged in, and who saw which customer's data.">
      <SearchBox
        label="Search customer"
        placeholder="Customer's name, IC or #case"
        defaultValue={filter.search}
        debounceMs={timings.caseSearchDebounce}
        onSearch={(search) => onChange({ search })}
      />
      <Filters filter={filter} onChange={onChange}>
        <FilterChip
          subject="user"
          placeholder="Select User"
          text={filter.assignee && (user?.data.name ?? '1 User Selected')}
          onClear={() => chooseUser()}
        >
          {(close) => <UserSheet value={filter.assignee} onChange={chooseUser} onClose={close} />}
        </FilterChip>
        <DateFilters filter={filter} onChange={onChange} />
      </Filters>
      {!hasReversedDates(filter) && (
        <InfiniteList list={list} emptyTitle="No entry found">
          {(entries) => (
            <ul aria-label="Entries" className={rowListClass}>
              {entries.map((entry) => (
                <TrailRow key={entry.id} entry={entry} timeZone={timeZone} />
              ))}
            </ul>
          )}
        </InfiniteList>
      )}
    </SettingsPage>
  );
}
