import { notFound } from 'next/navigation';
import { ImportScreen } from '@/components/admin/import/import-screen';
import { idParam } from '@/lib/contract/inputs';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Import' };

export default async function ImportPage(page: { params: Promise<{ id: string }> }) {
  await requireFeature('import');
  const params = idParam.safeParse(await page.params).data ?? notFound();
  return <ImportScreen id={params.id} preloaded={await preload('GET /imports/{id}', { params })} />;
}
