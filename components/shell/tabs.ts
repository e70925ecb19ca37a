import { Bell, BookUser, Briefcase, ChartColumn, CircleUser, Files, type LucideIcon, Users } from 'lucide-react';
import type { Role } from '@/lib/domain/roles';
import { mayOpenPage, paths } from '@/lib/domain/routes';

export interface Tab {
  label: string;
  href: string;
  icon: LucideIcon;
}

const MAX_BAR_ITEMS = 5;

const TABS: Tab[] = [
  { label: 'Performance', href: paths.dashboard, icon: ChartColumn },
  { label: 'Applications', href: paths.applications, icon: Files },
  { label: 'User Manage', href: paths.userManage, icon: Users },
  { label: 'My Cases', href: paths.myCases, icon: Briefcase },
  { label: 'Notifications', href: paths.notifications, icon: Bell },
  { label: 'Customer Profile', href: paths.customers, icon: BookUser },
  { label: 'Profile', href: paths.profile, icon: CircleUser },
];

/** When a role has too many, 'More' takes the bar's last place. */
export function tabsFor(role: Role): { inBar: Tab[]; inMore: Tab[] } {
  const tabs = TABS.filter((tab) => mayOpenPage(role, tab.href));
  const count = tabs.length > MAX_BAR_ITEMS ? MAX_BAR_ITEMS - 1 : tabs.length;
  return { inBar: tabs.slice(0, count), inMore: tabs.slice(count) };
}

export function isCurrent(tab: Tab, path: string): boolean {
  return path === tab.href || path.startsWith(`${tab.href}/`);
}
