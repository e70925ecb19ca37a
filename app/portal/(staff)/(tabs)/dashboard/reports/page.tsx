import { scopeAskedFor } from '@/components/cases/dashboard/scope';
import { ReportsScreen } from '@/components/desk/reports/reports-screen';
import { preload, readSearchParams, type SearchParams } from '@/lib/gateway/load';
import { loadPortalSession } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Reports' };

export default async function ReportsPage({ searchParams }: { searchParams: SearchParams }) {
  const { query } = scopeAskedFor(await loadPortalSession(), await readSearchParams(searchParams));
  return <ReportsScreen preloaded={await preload('GET /reports', { query })} />;
}
