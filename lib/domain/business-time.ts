import { tzOffset } from '@date-fns/tz';
import { type CalendarDate, formatDate, formatDayAndMonth } from './calendar';

type Instant = Date | string | number;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** What the business's own clock showed, wherever the server or the phone is: `2026-12-21T14:05`. */
function wallClock(instant: Instant, timeZone: string): string {
  const date = new Date(instant);
  return new Date(date.getTime() + tzOffset(timeZone, date) * MINUTE).toISOString().slice(0, 16);
}

export function businessDay(instant: Instant, timeZone: string): CalendarDate {
  return wallClock(instant, timeZone).slice(0, 10);
}

/** `21 Dec 2026, 14:05`. */
export function formatInstant(instant: Instant, timeZone: string): string {
  const shown = wallClock(instant, timeZone);
  return `${formatDate(shown.slice(0, 10))}, ${shown.slice(11)}`;
}

/** Short enough for the corner of a row: `5 min`, `2 h`, `Yesterday`, `21 Dec`. */
export function formatAge(instant: Instant, now: number, timeZone: string): string {
  const minutes = Math.floor((now - new Date(instant).getTime()) / MINUTE);
  if (minutes < 1) return 'Just now';
  if (minutes < 60) return `${minutes} min`;

  const day = businessDay(instant, timeZone);
  const today = businessDay(now, timeZone);
  if (day === today) return `${Math.floor(minutes / 60)} h`;
  if (Date.parse(today) - Date.parse(day) === DAY) return 'Yesterday';
  return day.slice(0, 4) === today.slice(0, 4) ? formatDayAndMonth(day) : formatDate(day);
}
