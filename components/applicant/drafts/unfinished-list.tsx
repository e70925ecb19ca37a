'use client';

import { BackLink } from '@/components/ui/back-link';
import { InfiniteList, rowListClass } from '@/components/ui/infinite-list';
import { Page, PageHeader } from '@/components/ui/page';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { limits } from '@/lib/domain/limits';
import { paths } from '@/lib/domain/routes';
import { UnfinishedRow } from './unfinished-row';

/** For an installation without prospects, among whom these otherwise stand. */
export function UnfinishedList({ preloaded }: { preloaded?: Preloaded<Answer<'GET /drafts'>> }) {
  const list = usePagedList('GET /drafts', { query: { page: 1 } }, preloaded);
  return (
    <Page>
      <BackLink href={paths.myCases} />
      <PageHeader
        title="Unfinished applications"
        description={`Started on your link and not sent. Each is deleted ${limits.draftDays} days after it was started.`}
      />
      <InfiniteList list={list} emptyTitle="Nobody has stopped halfway">
        {(rows) => (
          <ul className={rowListClass}>
            {rows.map((draft) => (
              <UnfinishedRow key={draft.id} draft={draft} onNudged={list.reload} />
            ))}
          </ul>
        )}
      </InfiniteList>
    </Page>
  );
}
