import { OwedScreen } from '@/components/desk/owed/owed-screen';
import { endpoints } from '@/lib/contract/table';
import { preload, readSearchParams, type SearchParams } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Owed' };

export default async function OwedPage({ searchParams }: { searchParams: SearchParams }) {
  await requireFeature('billing');
  const { age, assignee } = endpoints['GET /owed'].query.safeParse(await readSearchParams(searchParams)).data ?? {};
  const filter = { age, assignee };
  return <OwedScreen filter={filter} preloaded={await preload('GET /owed', { query: filter })} />;
}
