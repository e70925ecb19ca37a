import type { PortalSession } from '@/lib/contract/portal-session';
import { type CaseFilter, readCaseFilter } from '@/lib/domain/case-filter';
import { isHq, type Role } from '@/lib/domain/roles';
import { paths } from '@/lib/domain/routes';
import type { CardId } from '@/lib/domain/status-groups';

export const dashboardFilters = ['branch', 'assignee', 'date_from', 'date_to'] as const;

export const dashboardTabs = ['Overview', 'Myself'] as const;

export type DashboardTab = (typeof dashboardTabs)[number];

/** `asked` is the `tab` of the URL. */
export function selectedTab(role: Role, asked: string | null | undefined): DashboardTab {
  return role === 'agent' || asked === 'myself' ? 'Myself' : 'Overview';
}

/** The cases that are counted, said once for the overview call and once for the list that a card opens. */
export interface Scope {
  query: { branch_id?: string; user_id?: string; date_from?: string; date_to?: string };
  list: { path: string; filter: CaseFilter };
}

export function scopeOf({ me, role }: PortalSession, tab: DashboardTab, chosen: CaseFilter): Scope {
  if (tab === 'Myself') return { query: { user_id: String(me.id) }, list: { path: paths.myCases, filter: {} } };
  const { assignee, date_from, date_to } = chosen;
  const branch = isHq(role) ? chosen.branch : me.branch?.id.toString();
  return {
    query: { branch_id: branch, user_id: assignee, date_from, date_to },
    list: { path: paths.applications, filter: { branch, assignee, date_from, date_to } },
  };
}

export const isMyself = ({ list }: Scope) => list.path === paths.myCases;

export function scopeAskedFor(session: PortalSession, asked: Record<string, string | undefined>): Scope {
  return scopeOf(session, selectedTab(session.role, asked.tab), readCaseFilter(asked, dashboardFilters));
}

function linkTo(path: string, first: Record<string, string>, filter: CaseFilter): string {
  const query = new URLSearchParams(first);
  for (const [name, value] of Object.entries(filter)) if (value) query.set(name, value);
  return `${path}?${query}`;
}

/** It always names a status group, even for the total, because a list without a filter takes the stored one. */
export function cardLink({ list }: Scope, card: CardId): string {
  return linkTo(list.path, { status_group: card }, list.filter);
}

export function reportsLink(scope: Scope): string {
  return linkTo(paths.reports, { tab: isMyself(scope) ? 'myself' : 'overview' }, scope.list.filter);
}
