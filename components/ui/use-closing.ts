import { useEffect, useRef, useState } from 'react';

/** Aborts when the component goes. */
export function useClosing(): AbortSignal {
  const [closing] = useState(() => new AbortController());
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
      // In development React removes a new component once, and puts it straight back.
      queueMicrotask(() => isShown.current || closing.abort());
    };
  }, [closing]);
  return closing.signal;
}
