import { LendersScreen } from '@/components/cases/lenders/lenders-screen';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Lenders' };

export default async function LendersPage() {
  await requireFeature('lenders');
  return <LendersScreen preloaded={await preload('GET /lenders')} />;
}
