import { BackgroundNotice } from '@/components/admin/background/background-notice';
import { Dashboard } from '@/components/cases/dashboard/dashboard';
import { scopeAskedFor } from '@/components/cases/dashboard/scope';
import { preload, readSearchParams, type SearchParams, tryLoad } from '@/lib/gateway/load';
import { loadPortalSession } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Performance' };

export default async function DashboardPage({ searchParams }: { searchParams: SearchParams }) {
  const session = await loadPortalSession();
  const { query } = scopeAskedFor(session, await readSearchParams(searchParams));
  const seesBackground = session.role === 'master' && session.features.includes('background_work');
  const [overview, background] = await Promise.all([
    preload('GET /loans/overview', { query }),
    seesBackground ? tryLoad('GET /background') : undefined,
  ]);
  return (
    <Dashboard
      preloaded={overview}
      notice={background?.answer && <BackgroundNotice report={background.answer.data} />}
    />
  );
}
