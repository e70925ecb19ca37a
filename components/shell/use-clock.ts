import { useSyncExternalStore } from 'react';
import { businessDay } from '@/lib/domain/business-time';
import type { CalendarDate } from '@/lib/domain/calendar';
import { usePortal } from './portal-context';

const TICK_MS = 30_000;

function subscribe(onTick: () => void) {
  const timer = setInterval(onTick, TICK_MS);
  return () => clearInterval(timer);
}

const currentTick = () => Math.floor(Date.now() / TICK_MS) * TICK_MS;

/** The time, to half a minute, and the business's day. */
export function useClock(): { now: number; today: CalendarDate; timeZone: string } {
  const { loadedAt, timeZone } = usePortal();
  // Until the next tick it stays the server's time, so that nothing renders twice as the page comes to life.
  const now = useSyncExternalStore(
    subscribe,
    () => Math.max(currentTick(), loadedAt),
    () => loadedAt,
  );
  return { now, today: businessDay(now, timeZone), timeZone };
}
