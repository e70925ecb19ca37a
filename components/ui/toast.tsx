'use client';

import { CircleAlert, CircleCheck, Clock } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { stayAboveKeyboard } from './above-keyboard';

const KINDS = {
  success: { Icon: CircleCheck, colour: 'bg-ink', ms: 4000 },
  wait: { Icon: Clock, colour: 'bg-ink', ms: 2000 },
  danger: { Icon: CircleAlert, colour: 'bg-red', ms: 8000 },
};

type Toast = (typeof KINDS)[keyof typeof KINDS] & { id: number; text: string };

let current: Toast | null = null;
let lastId = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

function display(next: Toast | null) {
  clearTimeout(timer);
  if (next) timer = setTimeout(display, next.ms, null);
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const toast = {
  success: (text: string) => display({ id: ++lastId, text, ...KINDS.success }),
  wait: (text: string) => display({ id: ++lastId, text, ...KINDS.wait }),
  danger: (text: string) => display({ id: ++lastId, text, ...KINDS.danger }),
  /** For when the page has come to say the same. */
  withdraw: (texts: string[]) => current && texts.includes(current.text) && display(null),
};

/**
 * The live region is always there, because screen readers only announce changes to one that they know.
 * A sheet has its buttons at the bottom, so over one the toast stands at the top.
 */
export function Toaster() {
  const shown = useSyncExternalStore(
    subscribe,
    () => current,
    () => null,
  );
  return (
    <div
      role="status"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-0 bottom-20 z-50 mx-auto mb-safe-bottom max-w-column px-4 over-sheet:inset-y-0 over-sheet:mb-0"
    >
      {shown && (
        <p
          key={shown.id}
          ref={stayAboveKeyboard}
          className={`mb-[var(--keyboard,0px)] flex gap-2.5 rounded-control p-3.5 font-medium text-page text-sm shadow-lg motion-safe:animate-rise over-sheet:relative over-sheet:top-[calc(100%-var(--keyboard,0px)-var(--visible,100%)+8px)] over-sheet:mt-safe-top ${shown.colour}`}
        >
          <shown.Icon size={20} />
          {shown.text}
        </p>
      )}
    </div>
  );
}
