import { useEffect, useLayoutEffect, useState } from 'react';
import useSWR, { type SWRConfiguration, useSWRConfig } from 'swr';
import type { Preloaded } from '@/lib/contract/calls';
import { timings } from './timings';

const readers = new Map<string, number>();
const underWay = new Map<string, AbortController>();
const expiries = new Map<string, ReturnType<typeof setTimeout>>();

// Back shows a page with the very props that it had, so an answer that was seen before is an old one.
const seenAnswers = new WeakSet<object>();

/** SWR never forgets, and these answers hold personal data. Nor does it call off a read that nobody waits for. */
function useRetention(url: string | null) {
  const { cache } = useSWRConfig();
  useEffect(() => {
    if (!url) return;
    clearTimeout(expiries.get(url));
    readers.set(url, (readers.get(url) ?? 0) + 1);
    return () => {
      const left = (readers.get(url) ?? 1) - 1;
      readers.set(url, left);
      if (left > 0) return;
      expiries.set(
        url,
        setTimeout(() => cache.delete(url), timings.queryRetention),
      );
      // A moment later, since the screen that replaces this one may show the same.
      setTimeout(() => {
        if (readers.get(url) !== 0) return;
        underWay.get(url)?.abort();
        underWay.delete(url);
      });
    };
  }, [url, cache]);
}

interface Options<Data> extends Pick<SWRConfiguration, 'refreshInterval' | 'revalidateOnFocus' | 'keepPreviousData'> {
  preloaded?: Preloaded<Data>;
  /** What `preloaded` was made from, when it is made anew on each render. */
  source?: object;
}

/** SWR with this product's habits: start from the server's answer, and leave retries to the fetcher. */
export function useCached<Data>(
  url: string | null,
  fetcher: (url: string, unwanted: AbortSignal) => Promise<Data>,
  { preloaded, source = preloaded, ...config }: Options<Data> = {},
) {
  const [fresh] = useState(() => (source && !seenAnswers.has(source) ? preloaded : undefined));
  const [firstUrl, setFirstUrl] = useState(url);
  if (firstUrl !== null && firstUrl !== url) setFirstUrl(null);
  const startsFresh = fresh !== undefined && fresh.url === firstUrl;

  const { cache, mutate } = useSWRConfig();
  function read(asked: string): Promise<Data> {
    const reading = underWay.get(asked) ?? new AbortController();
    underWay.set(asked, reading);
    // One that was called off leaves what was there, and no error for the next screen to show.
    return fetcher(asked, reading.signal).catch((error) =>
      reading.signal.aborted ? cache.get(asked)?.data : Promise.reject(error),
    );
  }

  const swr = useSWR<Data, Error>(url, read, {
    fallbackData: preloaded?.url === url ? preloaded.answer : undefined,
    revalidateIfStale: !startsFresh,
    // Coming back from the phone's file picker is a focus too.
    revalidateOnFocus: false,
    focusThrottleInterval: timings.focusPause,
    shouldRetryOnError: false,
    dedupingInterval: 0,
    ...config,
  });

  useLayoutEffect(() => {
    if (source) seenAnswers.add(source);
  }, [source]);
  useLayoutEffect(() => {
    if (fresh) mutate(fresh.url, fresh.answer, { revalidate: false });
  }, [fresh, mutate]);

  useRetention(url);
  // SWR re-renders only for fields that have been read, so all are read now. A sheet may get to them after the answer.
  return { ...swr };
}
