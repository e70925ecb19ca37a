import { BackgroundWork } from '@/components/admin/background/background-work';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Background work' };

export default async function BackgroundPage() {
  await requireFeature('background_work');
  return <BackgroundWork preloaded={await preload('GET /background')} />;
}
