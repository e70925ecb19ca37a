/** Set in the tab's storage, so that the login page can say why it is there. */
export const SENT_TO_LOGIN = 'login:ended';

/** Set there too: the pages behind Back are then the last user's, and no way back for the next. */
export const SIGNED_OUT = 'login:signed-out';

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
