import { OwnSecondFactor } from '@/components/firm/second-factor/own-second-factor';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Two-step login' };

export default async function OwnSecondFactorPage() {
  await requireFeature('account_security');
  return <OwnSecondFactor preloaded={await preload('GET /second-factor')} />;
}
