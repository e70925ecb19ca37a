'use client';

import { CloudOff, Inbox, RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import type { PagedList } from '@/lib/client/use-paged-list';
import { Banner } from './banner';
import { Button } from './button';
import { cardClass } from './card';
import { EmptyState } from './empty-state';
import { PullToRefresh } from './pull-to-refresh';
import { useListPlace } from './use-list-place';

const LOOK_AHEAD = '600px';

export const rowListClass = `${cardClass} divide-y divide-line overflow-hidden`;

/** For the link or button that fills a row. */
export const rowClass = 'block min-h-touch w-full px-4 py-3 text-left -outline-offset-2 active:bg-sunken';

export function RowsSkeleton() {
  return (
    <div role="progressbar" aria-label="Loading" className={`${rowListClass} motion-safe:animate-pulse`}>
      {['w-3/5', 'w-2/5', 'w-1/2', 'w-2/3'].map((width) => (
        <div key={width} className="space-y-3 p-4">
          <div className={`h-4 rounded bg-sunken ${width}`} />
          <div className="h-4 w-1/4 rounded bg-sunken" />
        </div>
      ))}
    </div>
  );
}

/** Loads as it scrolls into view, and is a button for those who do not scroll. */
function LoadMore({ list }: { list: PagedList<unknown> }) {
  const button = useRef<HTMLButtonElement>(null);
  const loadMore = useEffectEvent(list.loadMore);
  const waiting = !list.error && !list.loadingMore && !list.refreshing;

  useEffect(() => {
    if (!waiting || !button.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && loadMore(),
      {
        root: button.current.closest('[data-scroller]'),
        rootMargin: LOOK_AHEAD,
      },
    );
    observer.observe(button.current);
    return () => observer.disconnect();
  }, [waiting]);

  return (
    <Button ref={button} variant="quiet" busy={list.loadingMore} onClick={list.loadMore} className="text-sm">
      Load more
    </Button>
  );
}

interface InfiniteListProps<Row> {
  list: PagedList<Row>;
  emptyTitle: string;
  emptyDescription?: string;
  children: (rows: Row[]) => ReactNode;
}

/** A paged list's loading, empty and error states, its paging and its refresh. */
export function InfiniteList<Row extends { id: number | string }>({
  list,
  emptyTitle,
  emptyDescription,
  children,
}: InfiniteListProps<Row>) {
  const { rows, error } = list;
  const around = useListPlace(list);
  if (!rows && !error) return <RowsSkeleton />;
  if (!rows) {
    return (
      <EmptyState icon={CloudOff} title="This list did not load" description={error?.message}>
        <Button variant="secondary" busy={list.refreshing} onClick={list.refresh}>
          Try again
        </Button>
      </EmptyState>
    );
  }
  return (
    <PullToRefresh refreshing={list.refreshing} onRefresh={list.refresh}>
      <div ref={around} className="flex flex-col gap-2">
        {rows.length > 0 ? (
          children(rows)
        ) : (
          <EmptyState icon={Inbox} title={emptyTitle} description={emptyDescription} />
        )}
        {error && <Banner tone="red">{error.message}</Banner>}
        <div className="flex flex-wrap justify-center gap-x-4">
          {list.hasMore && <LoadMore list={list} />}
          <Button variant="quiet" onClick={list.refresh} className="text-sm">
            <RefreshCw size={16} />
            Refresh
          </Button>
        </div>
      </div>
    </PullToRefresh>
  );
}
