import { Retention } from '@/components/admin/privacy/retention';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Retention' };

export default async function RetentionPage() {
  await requireFeature('erasure');
  return <Retention preloaded={await preload('GET /retention')} />;
}
