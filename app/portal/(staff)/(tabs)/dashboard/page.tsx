import { Dashboard } from '@/components/dashboard/dashboard';
import { dashboardFilters, scopeOf, selectedTab } from '@/components/dashboard/scope';
import { readCaseFilter } from '@/lib/domain/case-filter';
import { preload } from '@/lib/gateway/load';
import { loadPortalSession } from '@/lib/gateway/portal-session';
import { readSearchParams, type SearchParams } from '@/lib/gateway/search-params';

export const metadata = { title: 'Performance' };

export default async function DashboardPage({ searchParams }: { searchParams: SearchParams }) {
  const [session, asked] = await Promise.all([loadPortalSession(), readSearchParams(searchParams)]);
  const { query } = scopeOf(session, selectedTab(session.role, asked.tab), readCaseFilter(asked, dashboardFilters));
  return <Dashboard preloaded={await preload('GET /loans/overview', { query })} />;
}
