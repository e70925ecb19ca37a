import { Devices } from '@/components/firm/account/devices';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Devices' };

export default async function DevicesPage() {
  await requireFeature('account_security');
  return <Devices preloaded={await preload('GET /devices')} />;
}
