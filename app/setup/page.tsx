import { SetupForm, SetupLinkUsed } from '@/components/firm/set-up/set-up-form';
import { tryLoad } from '@/lib/gateway/load';
import { readSearchParams, type SearchParams } from '@/lib/gateway/search-params';

export const metadata = { title: 'Set up' };

export default async function SetupPage({ searchParams }: { searchParams: SearchParams }) {
  const { token = '' } = await readSearchParams(searchParams);
  const { error } = await tryLoad('GET /setup', { query: { token } });
  if (error && error.status >= 500) throw error;
  return error ? <SetupLinkUsed /> : <SetupForm token={token} />;
}
