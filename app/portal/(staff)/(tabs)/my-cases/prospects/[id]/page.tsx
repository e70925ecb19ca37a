import { notFound } from 'next/navigation';
import { FullProspectScreen } from '@/components/admin/privacy/full-prospect-screen';
import { idParam } from '@/lib/contract/inputs';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Prospect' };

export default async function ProspectPage(page: { params: Promise<{ id: string }> }) {
  await requireFeature('prospects');
  const params = idParam.safeParse(await page.params).data ?? notFound();
  return <FullProspectScreen id={params.id} preloaded={await preload('GET /prospects/{id}', { params })} />;
}
