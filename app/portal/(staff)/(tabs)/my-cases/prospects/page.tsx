import { ProspectList } from '@/components/applicant/prospects/prospect-list';
import { prospectQuery } from '@/lib/domain/applicant/prospects';
import { preload, readSearchParams, type SearchParams } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Prospects' };

export default async function ProspectsPage({ searchParams }: { searchParams: SearchParams }) {
  await requireFeature('prospects');
  const query = prospectQuery(await readSearchParams(searchParams));
  return <ProspectList preloaded={await preload('GET /prospects', { query })} />;
}
