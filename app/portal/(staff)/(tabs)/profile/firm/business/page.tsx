import { BusinessSettings } from '@/components/firm/business/business-settings';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Business' };

export default async function BusinessSettingsPage() {
  await requireFeature('business_settings');
  const [business, notices] = await Promise.all([
    preload('GET /business'),
    preload('GET /privacy-notices', { query: { page: 1 } }),
  ]);
  return <BusinessSettings business={business} notices={notices} />;
}
