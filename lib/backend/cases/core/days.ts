import type { CalendarDate } from '@/lib/domain/calendar';
import { DAY } from '../../platform/durations';

/** As in the `position` column of `cases`. */
export const POSITIONS_PER_DAY = 10_000_000_000;

export function dayNumber(date: CalendarDate): number {
  return Date.parse(date) / DAY;
}

export function dateOfDay(day: number): CalendarDate {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

export function firstPositionOf(day: number): number {
  return day * POSITIONS_PER_DAY;
}
