import { BillingSettings } from '@/components/applicant/billing/billing-settings';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Billing' };

export default async function BillingPage() {
  await requireFeature('billing');
  return <BillingSettings preloaded={await preload('GET /billing-settings')} />;
}
