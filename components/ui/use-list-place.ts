import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { storedInTab } from '@/lib/client/stored';
import type { PagedList } from '@/lib/client/use-paged-list';
import { historyEntry } from './history-entry';

/** The row in the middle of the screen. Its index stands in for it once it has left the list. */
interface Place {
  id: number | string;
  index: number;
  top: number;
}

const ROW = '[role=listitem], li, tbody tr';
const SCROLL_PAUSE_MS = 150;
/** How far down the row is looked for, since new ones may have come in above it. */
const DRIFT_ROWS = 20;
/** Enough to fill the screen beneath it. */
const ROWS_BELOW = 8;

const storageKey = () => `place:${historyEntry().key}`;

/** Again over the next frames, in which the rows around it are drawn and get their true height. */
function scrollTo(row: Element, top: number, frames = 3) {
  if (!row.isConnected) return;
  window.scrollBy(0, row.getBoundingClientRect().top - top);
  if (frames > 0) requestAnimationFrame(() => scrollTo(row, top, frames - 1));
}

/**
 * Brings a page's list back to where it was, after a reload or once its rows have been forgotten. The browser cannot,
 * with only the first page there. Gives the ref for the element around the rows.
 */
export function useListPlace({ rows, hasMore, loadingMore, error, loadMore }: PagedList<{ id: number | string }>) {
  const around = useRef<HTMLDivElement>(null);
  const wanted = useRef<Place>(undefined);
  // A list in a sheet has no place to keep.
  const rowElements = () =>
    around.current?.closest('[data-scroller]') === null ? [...around.current.querySelectorAll(ROW)] : [];

  const keep = useEffectEvent((key: string) => {
    if (wanted.current || key !== storageKey()) return;
    if (window.scrollY <= 0) return storedInTab.remove(key);
    const row = document.elementFromPoint(innerWidth / 2, innerHeight / 2)?.closest(ROW);
    const index = row ? rowElements().indexOf(row) : -1;
    if (row && index >= 0)
      storedInTab.write(key, { id: rows?.[index]?.id, index, top: row.getBoundingClientRect().top });
  });

  useLayoutEffect(() => {
    const key = storageKey();
    wanted.current = (storedInTab.read(key) ?? undefined) as Place | undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    let pause: ReturnType<typeof setTimeout>;
    const keepSoon = () => {
      clearTimeout(pause);
      pause = setTimeout(() => keep(key), SCROLL_PAUSE_MS);
    };
    const giveWay = () => {
      wanted.current = undefined;
    };
    addEventListener('scroll', keepSoon, options);
    for (const leaving of ['click', 'pagehide']) addEventListener(leaving, () => keep(key), options);
    for (const own of ['touchmove', 'wheel', 'keydown']) addEventListener(own, giveWay, options);
    // A filter leads to another list. Load more and Try again, like a tap on nothing, do not.
    addEventListener(
      'click',
      ({ target }) => target instanceof Element && target.closest('fieldset, input') && giveWay(),
      options,
    );
    return () => {
      clearTimeout(pause);
      listening.abort();
    };
  }, []);

  // After every render, since any of them may bring the rows.
  useEffect(() => {
    const place = wanted.current;
    if (!place || !rows || loadingMore || error) return;
    const elements = rowElements();
    const found = rows.findIndex(({ id }) => id === place.id);
    const needed = (found < 0 ? place.index + DRIFT_ROWS : found) + ROWS_BELOW;
    if (elements.length > 0 && hasMore && rows.length <= needed) return loadMore();
    wanted.current = undefined;
    const row = elements[found < 0 ? Math.min(place.index, elements.length - 1) : found];
    if (row) scrollTo(row, place.top);
  });

  return around;
}
