import { NewProspect } from '@/components/applicant/prospects/new-prospect';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'New prospect' };

export default async function NewProspectPage() {
  await requireFeature('prospects');
  return <NewProspect />;
}
