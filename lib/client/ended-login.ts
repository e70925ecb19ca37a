let hasEnded = false;
const listeners = new Set<() => void>();

/** Whether the login ended while the page held unsaved work. A store for `useSyncExternalStore`. */
export const endedLogin = {
  snapshot: () => hasEnded,
  subscribe(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
  set(ended: boolean) {
    hasEnded = ended;
    for (const listener of listeners) listener();
  },
};
