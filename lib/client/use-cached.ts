import { useEffect, useLayoutEffect, useState } from 'react';
import useSWR, { type SWRConfiguration, useSWRConfig } from 'swr';
import type { Preloaded } from '@/lib/contract/calls';
import { timings } from './timings';

const readers = new Map<string, number>();
const expiries = new Map<string, ReturnType<typeof setTimeout>>();

// Back shows a page with the very props that it had, so an answer that was seen before is an old one.
const seenAnswers = new WeakSet<object>();

/** SWR never forgets, and these answers hold personal data. */
function useRetention(url: string | null) {
  const { cache } = useSWRConfig();
  useEffect(() => {
    if (!url) return;
    clearTimeout(expiries.get(url));
    readers.set(url, (readers.get(url) ?? 0) + 1);
    return () => {
      const left = (readers.get(url) ?? 1) - 1;
      readers.set(url, left);
      if (left === 0)
        expiries.set(
          url,
          setTimeout(() => cache.delete(url), timings.queryRetention),
        );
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
  fetcher: (url: string) => Promise<Data>,
  { preloaded, source = preloaded, ...config }: Options<Data> = {},
) {
  const [fresh] = useState(() => (source && !seenAnswers.has(source) ? preloaded : undefined));
  const [firstUrl, setFirstUrl] = useState(url);
  if (firstUrl !== null && firstUrl !== url) setFirstUrl(null);
  const startsFresh = fresh !== undefined && fresh.url === firstUrl;

  const swr = useSWR<Data, Error>(url, fetcher, {
    fallbackData: preloaded?.url === url ? preloaded.answer : undefined,
    revalidateIfStale: !startsFresh,
    // Coming back from the phone's file picker is a focus too.
    revalidateOnFocus: false,
    shouldRetryOnError: false,
    dedupingInterval: 0,
    ...config,
  });

  const { mutate } = useSWRConfig();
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
