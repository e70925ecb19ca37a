'use client';

import { useEffect } from 'react';

function register() {
  // Private windows and in-app browsers may refuse, and the portal works just as well without.
  navigator.serviceWorker.register('/sw.js').catch(() => {});
}

/** Registers once the page has loaded, so that it takes no bandwidth from the first paint. */
export function ServiceWorker() {
  useEffect(() => {
    if (process.env.NODE_ENV !== 'production' || !('serviceWorker' in navigator)) return;
    if (document.readyState === 'complete') return register();
    window.addEventListener('load', register, { once: true });
    return () => window.removeEventListener('load', register);
  }, []);
  return null;
}
