import { useMemo, useState } from 'react';
import { useSWRConfig } from 'swr';
import type { Page } from '@/lib/contract/answers';
import type { Answer, Call, Preloaded } from '@/lib/contract/calls';
import type { EndpointKey } from '@/lib/contract/table';
import { apiUrl, query } from './api';
import { useCached } from './use-cached';

type Identified = { id: number | string };
type ListKey = { [Key in EndpointKey]: Answer<Key> extends Page<Identified> ? Key : never }[EndpointKey];
type RowOf<Key extends ListKey> = Answer<Key> extends Page<infer Row> ? Row & Identified : never;

export interface PagedList<Row> {
  /** Undefined until the first page is there. */
  rows: Row[] | undefined;
  error: Error | undefined;
  hasMore: boolean;
  loadingMore: boolean;
  refreshing: boolean;
  loadMore: () => void;
  /** Starts again from the first page. */
  refresh: () => void;
  /** Asks again for the pages that are shown, after a change to their rows. */
  reload: () => void;
}

async function fetchPages<Row>(firstUrl: string, count: number): Promise<Page<Row>[]> {
  const pages: Page<Row>[] = [];
  for (let url: string | null = firstUrl; url && pages.length < count; ) {
    const page: Page<Row> = await query(url);
    pages.push(page);
    url = page.next_page_url;
  }
  return pages;
}

/** A backend that pages by number repeats a row when a new one arrives meanwhile. */
function distinctRows<Row extends Identified>(pages: Page<Row>[]): Row[] {
  return [...new Map(pages.flatMap((page) => page.data).map((row) => [row.id, row])).values()];
}

/** With `null` for the call, nothing is asked and the list is empty. */
export function usePagedList<Key extends ListKey>(
  key: Key,
  call: Call<Key> | null,
  preloaded?: Preloaded<Page<RowOf<Key>>>,
): PagedList<RowOf<Key>> & { firstPage: Answer<Key> | undefined } {
  type Pages = Page<RowOf<Key>>[];
  const url = call && apiUrl(key, call);
  const { cache } = useSWRConfig();
  const firstPages = useMemo(() => preloaded && { url: preloaded.url, answer: [preloaded.answer] }, [preloaded]);
  const refetch = (firstUrl: string) => fetchPages<RowOf<Key>>(firstUrl, cache.get(firstUrl)?.data?.length ?? 1);
  const { data: pages, error, mutate } = useCached<Pages>(url, refetch, { preloaded: firstPages, source: preloaded });

  const [task, setTask] = useState<{ url: string | null; running?: 'more' | 'refresh'; error?: Error }>();
  const current = task?.url === url ? task : undefined;
  const nextUrl = pages?.at(-1)?.next_page_url;

  function run(running: 'more' | 'refresh', work: Promise<Pages>) {
    setTask({ url, running });
    mutate(work, { revalidate: false }).then(
      () => setTask(undefined),
      (failure: Error) => setTask({ url, error: failure }),
    );
  }

  return {
    rows: useMemo(() => (url ? pages && distinctRows(pages) : []), [url, pages]),
    firstPage: pages?.[0] as Answer<Key> | undefined,
    error: current?.error ?? error,
    hasMore: Boolean(nextUrl),
    loadingMore: current?.running === 'more',
    refreshing: current?.running === 'refresh',
    loadMore() {
      if (!pages || !nextUrl || current?.running) return;
      run(
        'more',
        fetchPages<RowOf<Key>>(nextUrl, 1).then((more) => [...pages, ...more]),
      );
    },
    refresh: () => url && run('refresh', fetchPages(url, 1)),
    reload: () => mutate(),
  };
}
