import { BackgroundNotice } from '@/components/admin/background/background-notice';
import { FirstSteps } from '@/components/admin/first-steps/first-steps';
import { Dashboard } from '@/components/cases/dashboard/dashboard';
import { isMyself, scopeAskedFor } from '@/components/cases/dashboard/scope';
import { TodayCard } from '@/components/desk/today/today-card';
import { preload, readSearchParams, type SearchParams, tryLoad } from '@/lib/gateway/load';
import { loadPortalSession } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Performance' };

export default async function DashboardPage({ searchParams }: { searchParams: SearchParams }) {
  const session = await loadPortalSession();
  const scope = scopeAskedFor(session, await readSearchParams(searchParams));
  const seesBackground = session.role === 'master' && session.features.includes('background_work');
  const seesFirstSteps = session.role === 'master' && session.features.includes('first_steps');
  const hasToday = session.features.includes('today');
  const [overview, today, background, firstSteps] = await Promise.all([
    preload('GET /loans/overview', { query: scope.query }),
    hasToday && isMyself(scope) ? preload('GET /today') : undefined,
    seesBackground ? tryLoad('GET /background') : undefined,
    seesFirstSteps ? preload('GET /first-steps') : undefined,
  ]);
  return (
    <Dashboard
      preloaded={overview}
      today={hasToday && <TodayCard preloaded={today} />}
      notice={background?.answer && <BackgroundNotice report={background.answer.data} />}
      firstSteps={firstSteps?.answer.data.length ? <FirstSteps preloaded={firstSteps} /> : undefined}
    />
  );
}
