'use client';

import { CircleAlert, CircleCheck } from 'lucide-react';
import { useSyncExternalStore } from 'react';

interface Toast {
  id: number;
  text: string;
  danger: boolean;
}

const SUCCESS_MS = 4000;
const DANGER_MS = 8000;

let current: Toast | null = null;
let lastId = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

function display(next: Toast | null) {
  clearTimeout(timer);
  if (next) timer = setTimeout(display, next.danger ? DANGER_MS : SUCCESS_MS, null);
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const toast = {
  success: (text: string) => display({ id: ++lastId, text, danger: false }),
  danger: (text: string) => display({ id: ++lastId, text, danger: true }),
};

/** The live region is always there, because screen readers only announce changes to one that they know. */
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
      className="pointer-events-none fixed inset-x-0 bottom-20 z-50 mx-auto mb-safe-bottom max-w-column px-4"
    >
      {shown && (
        <p
          key={shown.id}
          className={`flex gap-2.5 rounded-control p-3.5 font-medium text-page text-sm shadow-lg motion-safe:animate-rise ${shown.danger ? 'bg-red' : 'bg-ink'}`}
        >
          {shown.danger ? <CircleAlert size={20} /> : <CircleCheck size={20} />}
          {shown.text}
        </p>
      )}
    </div>
  );
}
