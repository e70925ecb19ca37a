import { SetupForm, SetupLinkUsed } from '@/components/firm/set-up/set-up-form';
import { readSearchParams, type SearchParams, tryLoad } from '@/lib/gateway/load';

export const metadata = { title: 'Set up' };

export default async function SetupPage({ searchParams }: { searchParams: SearchParams }) {
  const { token = '' } = await readSearchParams(searchParams);
  const { error } = await tryLoad('GET /setup', { query: { token } });
  if (error && error.status >= 500) throw error;
  return error ? <SetupLinkUsed /> : <SetupForm token={token} />;
}
