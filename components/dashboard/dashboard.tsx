'use client';

import { useSearchParams } from 'next/navigation';
import { DateFilters } from '@/components/filters/date-filters';
import { AgentFilter, BranchFilter } from '@/components/filters/people-filters';
import { useCaseFilter } from '@/components/filters/use-case-filter';
import { ShareLinkButton } from '@/components/share/share-link-button';
import { usePortal } from '@/components/shell/portal-context';
import { whenHistorySettles } from '@/components/ui/back-button-layers';
import { Chip, ChipRow } from '@/components/ui/chip';
import { Page, PageHeader } from '@/components/ui/page';
import { Tabs } from '@/components/ui/tabs';
import { isHq } from '@/lib/domain/roles';
import { Figures, type PreloadedOverview } from './figures';
import { type DashboardTab, dashboardFilters, scopeOf, selectedTab, tabsOf } from './scope';

/** The tab lives in the URL, so that Back from a list returns to it. */
function openTab(tab: DashboardTab) {
  whenHistorySettles(() => {
    const url = new URL(location.href);
    if (tab === 'Myself') url.searchParams.set('tab', 'myself');
    else url.searchParams.delete('tab');
    history.replaceState(null, '', url);
  });
}

export function Dashboard({ preloaded }: { preloaded?: PreloadedOverview }) {
  const session = usePortal();
  const { me, role } = session;
  const tab = selectedTab(role, useSearchParams().get('tab'));
  const [filter, onChange] = useCaseFilter(dashboardFilters);

  return (
    <Page>
      <PageHeader title="Performance" action={<ShareLinkButton label="New loan" />} />
      <Tabs label="Whose cases" tabs={tabsOf(role)} selected={tab} onSelect={openTab}>
        {tab === 'Overview' && (
          <ChipRow>
            {isHq(role) ? (
              <BranchFilter filter={filter} onChange={onChange} />
            ) : (
              me.branch && <Chip subject="branch" text={me.branch.name} active />
            )}
            <AgentFilter filter={filter} onChange={onChange} />
            <DateFilters filter={filter} onChange={onChange} />
          </ChipRow>
        )}
        <Figures scope={scopeOf(session, tab, filter)} preloaded={preloaded} />
      </Tabs>
    </Page>
  );
}
