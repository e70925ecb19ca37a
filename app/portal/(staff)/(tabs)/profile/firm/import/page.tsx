import { ImportList } from '@/components/admin/import/import-list';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Import' };

export default async function ImportsPage() {
  await requireFeature('import');
  return <ImportList preloaded={await preload('GET /imports')} />;
}
