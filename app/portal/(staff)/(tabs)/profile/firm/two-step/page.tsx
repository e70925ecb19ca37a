import { TeamSecondFactor } from '@/components/firm/second-factor/team-second-factor';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Team login' };

export default async function TeamSecondFactorPage() {
  await requireFeature('account_security');
  return <TeamSecondFactor preloaded={await preload('GET /second-factor/roles')} />;
}
