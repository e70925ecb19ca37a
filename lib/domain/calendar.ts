import type { Language } from './language';

/** A day without a time or a zone, as `YYYY-MM-DD`. Such strings sort in date order. */
export type CalendarDate = string;

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

export function isCalendarDate(text: string): boolean {
  if (!/^[12]\d{3}-\d{2}-\d{2}$/.test(text)) return false;
  const midnight = new Date(`${text}T00:00:00Z`);
  return !Number.isNaN(midnight.getTime()) && midnight.toISOString().startsWith(text);
}

function startOfYearBefore(today: CalendarDate, years: number): CalendarDate {
  return `${Number(today.slice(0, 4)) - years}-01-01`;
}

export function earliestFilterDate(today: CalendarDate): CalendarDate {
  return startOfYearBefore(today, 1);
}

export function earliestJoinedDate(today: CalendarDate): CalendarDate {
  return startOfYearBefore(today, 20);
}

/** `21 Dec`. Spelled out here because Node and the browsers abbreviate months differently. */
export function formatDayAndMonth(date: CalendarDate): string {
  return `${Number(date.slice(8, 10))} ${MONTHS[Number(date.slice(5, 7)) - 1]}`;
}

/** `2026-12` as `Dec 2026`. */
export function formatMonth(month: string): string {
  return `${MONTHS[Number(month.slice(5, 7)) - 1]} ${month.slice(0, 4)}`;
}

/** `21 Dec 2026`. */
export function formatDate(date: CalendarDate): string {
  return isCalendarDate(date) ? `${formatDayAndMonth(date)} ${date.slice(0, 4)}` : date;
}

/** For a client: `21 Dis 2026`, `2026年12月21日`. */
export function formatDateIn(language: Language, date: CalendarDate): string {
  if (language === 'en') return formatDate(date);
  return new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' }).format(new Date(date));
}

const DAY = 86_400_000;

export function addDays(date: CalendarDate, days: number): CalendarDate {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

/** From the first of that day's month to that day. */
export const monthUpTo = (date: CalendarDate) => ({ date_from: `${date.slice(0, 8)}01`, date_to: date });

export const monthBefore = (date: CalendarDate) => monthUpTo(addDays(monthUpTo(date).date_from, -1));

export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

/** `2026-12-21` as `2026-12`. */
export const monthOf = (date: CalendarDate) => date.slice(0, 7);

export const monthAfter = (month: string) => monthOf(addDays(`${month}-28`, 4));
