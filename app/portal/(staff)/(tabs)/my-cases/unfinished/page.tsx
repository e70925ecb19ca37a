import { redirect } from 'next/navigation';
import { UnfinishedList } from '@/components/applicant/drafts/unfinished-list';
import { paths } from '@/lib/domain/routes';
import { preload } from '@/lib/gateway/load';
import { loadPortalSession } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Unfinished applications' };

export default async function UnfinishedPage() {
  if ((await loadPortalSession()).features.includes('prospects')) redirect(paths.prospects);
  return <UnfinishedList preloaded={await preload('GET /drafts', { query: { page: 1 } })} />;
}
