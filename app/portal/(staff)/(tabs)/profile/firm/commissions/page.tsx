import { RateSettings } from '@/components/desk/commissions/rate-settings';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Commission rates' };

export default async function CommissionRatesPage() {
  await requireFeature('commissions');
  return <RateSettings preloaded={await preload('GET /commission-rates')} />;
}
