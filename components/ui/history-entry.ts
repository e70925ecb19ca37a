import { newKey } from '@/lib/client/write-keys';

interface HistoryEntry {
  /** The same for one visit to a page, across reloads and whatever its sheets add to the history. */
  key?: string;
  /** The entry before it is one of the portal's. */
  cameFromInside?: boolean;
}

export const historyEntry = (): HistoryEntry => history.state?.entry ?? {};

/** Writes these into each entry as it is made, since Safari lets no page ask about its history. */
export function labelHistoryEntries(): void {
  for (const method of ['pushState', 'replaceState'] as const) {
    const write = history[method].bind(history);
    history[method] = (state, title, url) => {
      const { key, cameFromInside } = historyEntry();
      const isSamePage = !url || new URL(url, location.href).pathname === location.pathname;
      const entry = { key: (isSamePage && key) || newKey(), cameFromInside: cameFromInside || method === 'pushState' };
      write({ ...state, entry }, title, url);
    };
  }
}
