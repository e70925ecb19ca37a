import { AgreementSettings } from '@/components/applicant/signing/agreement-settings';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Service agreement' };

export default async function AgreementPage() {
  await requireFeature('signing');
  const [texts, business] = await Promise.all([preload('GET /agreement-texts'), preload('GET /business')]);
  return <AgreementSettings texts={texts} business={business} />;
}
