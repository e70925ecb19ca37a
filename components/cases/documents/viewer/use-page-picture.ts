import { useEffect, useEffectEvent, useState } from 'react';
import { ApiError, isApiError } from '@/lib/contract/errors';
import { fetchPage, type PageOrder } from './fetch-page';

export interface Picture {
  src: string;
  width: number;
  height: number;
  pageCount: number;
}

async function loadPicture(order: PageOrder, signal: AbortSignal): Promise<Picture> {
  const { blob, pageCount } = await fetchPage(order, signal);
  if (signal.aborted) throw signal.reason;
  const src = URL.createObjectURL(blob);
  signal.addEventListener('abort', () => URL.revokeObjectURL(src));
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return { src, width: image.naturalWidth, height: image.naturalHeight, pageCount };
}

/** For a component that shows one page all its life. The picture is held in memory alone, and goes with it. */
export function usePagePicture(order: PageOrder, isWanted: boolean) {
  const [tries, setTries] = useState(0);
  const [picture, setPicture] = useState<Picture>();
  const [failure, setFailure] = useState<ApiError>();
  if (isWanted && tries === 0) setTries(1);

  const load = useEffectEvent(async (signal: AbortSignal) => {
    try {
      setPicture(await loadPicture(order, signal));
    } catch (error) {
      if (!signal.aborted)
        setFailure(isApiError(error) ? error : new ApiError('unavailable', 'This could not be shown'));
    }
  });
  useEffect(() => {
    if (tries === 0) return;
    const abort = new AbortController();
    void load(abort.signal);
    return () => abort.abort();
  }, [tries]);

  function retry() {
    setFailure(undefined);
    setTries(tries + 1);
  }
  return { picture, failure, retry };
}
