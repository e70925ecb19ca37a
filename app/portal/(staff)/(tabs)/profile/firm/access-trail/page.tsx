import { AccessTrail } from '@/components/admin/access-trail/access-trail';
import { trailFilters, trailQuery } from '@/components/admin/access-trail/filters';
import { readCaseFilter } from '@/lib/domain/case-filter';
import { preload, readSearchParams, type SearchParams } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Access trail' };

export default async function AccessTrailPage({ searchParams }: { searchParams: SearchParams }) {
  await requireFeature('access_trail');
  const filter = readCaseFilter(await readSearchParams(searchParams), trailFilters);
  return <AccessTrail preloaded={await preload('GET /access-trail', { query: trailQuery(filter) })} />;
}
