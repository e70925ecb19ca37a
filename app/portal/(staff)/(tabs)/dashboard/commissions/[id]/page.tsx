import { notFound } from 'next/navigation';
import { EarningsScreen } from '@/components/desk/commissions/earnings-screen';
import { endpoints } from '@/lib/contract/table';
import { preload, readSearchParams, type SearchParams } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Commissions' };

export default async function EarningsPage(page: { params: Promise<{ id: string }>; searchParams: SearchParams }) {
  await requireFeature('commissions');
  const call = endpoints['GET /commissions/{id}'];
  const params = call.params.safeParse(await page.params).data ?? notFound();
  const query = call.query.safeParse(await readSearchParams(page.searchParams)).data ?? {};
  return (
    <EarningsScreen {...params} {...query} preloaded={await preload('GET /commissions/{id}', { params, query })} />
  );
}
