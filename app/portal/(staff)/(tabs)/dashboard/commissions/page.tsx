import { EarnersScreen } from '@/components/desk/commissions/earners-screen';
import { endpoints } from '@/lib/contract/table';
import { preload, readSearchParams, type SearchParams } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Commissions' };

export default async function EarnersPage({ searchParams }: { searchParams: SearchParams }) {
  await requireFeature('commissions');
  const query = endpoints['GET /commissions'].query.safeParse(await readSearchParams(searchParams)).data ?? {};
  return <EarnersScreen {...query} preloaded={await preload('GET /commissions', { query })} />;
}
