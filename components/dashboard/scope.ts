import type { PortalSession } from '@/lib/contract/portal-session';
import type { CaseFilter } from '@/lib/domain/case-filter';
import { isHq, type Role } from '@/lib/domain/roles';
import { paths } from '@/lib/domain/routes';
import type { CardId } from '@/lib/domain/status-groups';

export const dashboardFilters = ['branch', 'assignee', 'date_from', 'date_to'] as const;

export type DashboardTab = 'Overview' | 'Myself';

export function tabsOf(role: Role): DashboardTab[] {
  return role === 'agent' ? ['Myself'] : ['Overview', 'Myself'];
}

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

/** It always names a status group, even for the total, because a list without a filter takes the stored one. */
export function cardLink({ list }: Scope, card: CardId): string {
  const query = new URLSearchParams({ status_group: card });
  for (const [name, value] of Object.entries(list.filter)) if (value) query.set(name, value);
  return `${list.path}?${query}`;
}
