'use client';

import { ChartColumn } from 'lucide-react';
import { Refreshable } from '@/components/cases/dashboard/refreshable';
import type { Scope } from '@/components/cases/dashboard/scope';
import { ScopeTabs } from '@/components/cases/dashboard/scope-tabs';
import { ExportPaymentsButton } from '@/components/cases/fees/export-payments-button';
import { usePortal } from '@/components/shell/portal-context';
import { BackLink } from '@/components/ui/back-link';
import { cardClass } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { paths } from '@/lib/domain/routes';
import { AgentsReport, BanksReport, FunnelReport, MonthReports, SourcesReport } from './reports';

interface ReportsProps {
  preloaded?: Preloaded<Answer<'GET /reports'>>;
}

function ReportsOf({ scope, preloaded }: ReportsProps & { scope: Scope }) {
  const query = useQuery('GET /reports', { query: scope.query }, { preloaded, isSlow: true });
  const { me, role } = usePortal();
  const reports = query.data?.data;
  return (
    <Refreshable query={query}>
      {!reports && <div className={`${cardClass} h-72 motion-safe:animate-pulse`} />}
      {reports?.months.length === 0 && <EmptyState icon={ChartColumn} title="No cases found" />}
      {reports && reports.months.length > 0 && (
        <>
          <MonthReports months={reports.months} />
          <FunnelReport funnel={reports.funnel} />
          <BanksReport banks={reports.banks} />
          {role !== 'agent' && reports.agents.some(({ id }) => id !== me.id) && (
            <AgentsReport agents={reports.agents} />
          )}
        </>
      )}
      {Boolean(reports?.sources?.length) && <SourcesReport sources={reports?.sources} />}
    </Refreshable>
  );
}

export function ReportsScreen({ preloaded }: ReportsProps) {
  return (
    <Page>
      <div className="flex items-center">
        <BackLink href={paths.dashboard} />
        <PageHeader title="Reports" />
      </div>
      <ScopeTabs>{(scope) => <ReportsOf scope={scope} preloaded={preloaded} />}</ScopeTabs>
      <ExportPaymentsButton />
    </Page>
  );
}
