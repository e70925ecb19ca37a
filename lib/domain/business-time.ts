import { TZDateMini } from '@date-fns/tz';
import { type CalendarDate, formatDate, formatDayAndMonth } from './calendar';

type Instant = Date | string | number;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const twoDigits = (value: number) => String(value).padStart(2, '0');
const inZone = (instant: Instant, timeZone: string) => new TZDateMini(new Date(instant).getTime(), timeZone);

/** The day that the business's own clock showed, wherever the server or the phone is. */
export function businessDay(instant: Instant, timeZone: string): CalendarDate {
  const local = inZone(instant, timeZone);
  return `${local.getFullYear()}-${twoDigits(local.getMonth() + 1)}-${twoDigits(local.getDate())}`;
}

/** `21 Dec 2026, 14:05`. */
export function formatInstant(instant: Instant, timeZone: string): string {
  const local = inZone(instant, timeZone);
  const time = `${twoDigits(local.getHours())}:${twoDigits(local.getMinutes())}`;
  return `${formatDate(businessDay(instant, timeZone))}, ${time}`;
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
