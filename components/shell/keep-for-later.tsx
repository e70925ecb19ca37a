'use client';

import { useEffect } from 'react';
import { fetchLostStyles, keepStyles } from '@/lib/client/keep-styles';

function keep() {
  // Private windows and in-app browsers may refuse, or the line may drop. The portal works just as well without.
  navigator.serviceWorker?.register('/sw.js').catch(() => {});
  keepStyles().catch(() => {});
  fetchLostStyles();
}

/** Keeps the service worker and the style sheet once the page has loaded, so that they take nothing from its paint. */
export function KeepForLater() {
  useEffect(() => {
    if (process.env.NODE_ENV !== 'production') return;
    // In a task of its own, or the page would wait for it before it answers to taps.
    const keepSoon = () => void setTimeout(keep);
    if (document.readyState === 'complete') return keepSoon();
    window.addEventListener('load', keepSoon, { once: true });
    return () => window.removeEventListener('load', keepSoon);
  }, []);
  return null;
}
