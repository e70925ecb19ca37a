import { UnfinishedList } from '@/components/applicant/drafts/unfinished-list';
import { preload } from '@/lib/gateway/load';

export const metadata = { title: 'Unfinished applications' };

export default async function UnfinishedPage() {
  return <UnfinishedList preloaded={await preload('GET /drafts', { query: { page: 1 } })} />;
}
