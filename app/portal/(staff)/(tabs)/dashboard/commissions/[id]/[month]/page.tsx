import { notFound } from 'next/navigation';
import { StatementScreen } from '@/components/desk/commissions/statement-screen';
import { endpoints } from '@/lib/contract/table';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Commission statement' };

export default async function StatementPage(page: { params: Promise<{ id: string; month: string }> }) {
  await requireFeature('commissions');
  const params = endpoints['GET /commissions/{id}/{month}'].params.safeParse(await page.params).data ?? notFound();
  return <StatementScreen params={params} preloaded={await preload('GET /commissions/{id}/{month}', { params })} />;
}
