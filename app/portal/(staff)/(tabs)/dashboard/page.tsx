import { Dashboard } from '@/components/cases/dashboard/dashboard';
import { scopeAskedFor } from '@/components/cases/dashboard/scope';
import { preload } from '@/lib/gateway/load';
import { loadPortalSession } from '@/lib/gateway/portal-session';
import { readSearchParams, type SearchParams } from '@/lib/gateway/search-params';

export const metadata = { title: 'Performance' };

export default async function DashboardPage({ searchParams }: { searchParams: SearchParams }) {
  const { query } = scopeAskedFor(await loadPortalSession(), await readSearchParams(searchParams));
  return <Dashboard preloaded={await preload('GET /loans/overview', { query })} />;
}
