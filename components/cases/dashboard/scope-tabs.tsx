import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { DateFilters } from '@/components/shell/date-filters';
import { Filters } from '@/components/shell/filters';
import { usePortal } from '@/components/shell/portal-context';
import { useFilter } from '@/components/shell/use-filter';
import { whenHistorySettles } from '@/components/ui/back-button-layers';
import { FixedChip } from '@/components/ui/filter-chip';
import { Tabs } from '@/components/ui/tabs';
import { hasReversedDates } from '@/lib/domain/case-filter';
import { isHq } from '@/lib/domain/roles';
import { paths } from '@/lib/domain/routes';
import { AgentFilter, BranchFilter } from '../lists/people-filters';
import { type DashboardTab, dashboardFilters, dashboardTabs, type Scope, scopeOf, selectedTab } from './scope';

/** The tab lives in the URL, so that Back from a list returns to it. */
function openTab(tab: DashboardTab) {
  whenHistorySettles(() => {
    const url = new URL(location.href);
    if (tab === 'Myself') url.searchParams.set('tab', 'myself');
    else url.searchParams.delete('tab');
    history.replaceState(null, '', url);
  });
}

/** Chooses whose cases are counted. */
export function ScopeTabs({ children }: { children: (scope: Scope) => ReactNode }) {
  const session = usePortal();
  const { me, role } = session;
  const tab = selectedTab(role, useSearchParams().get('tab'));
  const [filter, onChange] = useFilter(dashboardFilters, paths.dashboard);
  const scope = scopeOf(session, tab, filter);

  if (role === 'agent') {
    return (
      <>
        <h2 className="font-bold text-lg">{tab}</h2>
        {children(scope)}
      </>
    );
  }
  return (
    <Tabs label="Whose cases" tabs={dashboardTabs} selected={tab} onSelect={openTab}>
      {tab === 'Overview' && (
        <Filters filter={isHq(role) ? filter : { ...filter, branch: undefined }} onChange={onChange}>
          {isHq(role) ? (
            <BranchFilter filter={filter} onChange={onChange} />
          ) : (
            me.branch && <FixedChip subject="branch" text={me.branch.name} />
          )}
          <AgentFilter filter={filter} onChange={onChange} />
          <DateFilters filter={filter} onChange={onChange} />
        </Filters>
      )}
      {!hasReversedDates(scope.query) && children(scope)}
    </Tabs>
  );
}
