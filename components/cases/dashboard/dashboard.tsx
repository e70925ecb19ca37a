'use client';

import { ChartColumn, HandCoins, UserSearch, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import { Menu, MenuLink } from '@/components/ui/menu';
import { Page, PageHeader } from '@/components/ui/page';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { earningsPath, paths } from '@/lib/domain/routes';
import { ShareLinkButton } from '../share/share-link-button';
import { Refreshable } from './refreshable';
import { isMyself, reportsLink, type Scope } from './scope';
import { ScopeTabs } from './scope-tabs';
import { StatusCards } from './status-cards';
import { TotalsCard } from './totals-card';

type PreloadedOverview = Preloaded<Answer<'GET /loans/overview'>>;

interface DashboardProps {
  preloaded?: PreloadedOverview;
  notice?: ReactNode;
  firstSteps?: ReactNode;
  /** Stands above the cards of Myself. */
  today?: ReactNode;
}

function Figures({ scope, preloaded, today }: DashboardProps & { scope: Scope }) {
  const query = useQuery('GET /loans/overview', { query: scope.query }, { preloaded });
  const hasReports = useFeature('reports');
  const hasProspects = useFeature('prospects');
  const hasBilling = useFeature('billing');
  const hasCommissions = useFeature('commissions');
  const { me } = usePortal();
  const overview = query.data?.data;
  return (
    <Refreshable query={query}>
      {isMyself(scope) && today}
      <TotalsCard overview={overview} from={scope.query.date_from} to={scope.query.date_to} />
      {hasReports && (
        <Menu>
          {hasProspects && (
            <MenuLink href={isMyself(scope) ? paths.prospects : `${paths.prospects}?team=1`} icon={UserSearch}>
              Prospects
            </MenuLink>
          )}
          {hasBilling && (
            <MenuLink href={isMyself(scope) ? `${paths.owed}?assignee=${me.id}` : paths.owed} icon={HandCoins}>
              Owed
            </MenuLink>
          )}
          {hasCommissions && (
            <MenuLink href={isMyself(scope) ? earningsPath(me.id) : paths.commissions} icon={Wallet}>
              Commissions
            </MenuLink>
          )}
          <MenuLink href={reportsLink(scope)} icon={ChartColumn}>
            Reports
          </MenuLink>
        </Menu>
      )}
      <StatusCards overview={overview} scope={scope} />
    </Refreshable>
  );
}

export function Dashboard({ notice, firstSteps, ...figures }: DashboardProps) {
  return (
    <Page>
      <PageHeader title="Performance" action={<ShareLinkButton label="New loan" />} />
      {notice}
      {firstSteps}
      <ScopeTabs>{(scope) => <Figures scope={scope} {...figures} />}</ScopeTabs>
    </Page>
  );
}
