import type { CalendarDate } from '@/lib/domain/calendar';
import { dateOfDay, dayNumber } from './days';

const ALL_TIME = 'all';

// The prefix keeps months and days apart, so that each sorts as a range of its own.
const day = (date: CalendarDate) => `d${date}`;
const month = (date: CalendarDate) => `m${date.slice(0, 7)}`;

const shifted = (date: CalendarDate, days: number) => dateOfDay(dayNumber(date) + days);
const startOfMonth = (date: CalendarDate) => `${date.slice(0, 7)}-01`;

/** The periods in whose totals a case of this day counts. */
export function periodsOf(date: CalendarDate): string[] {
  return [ALL_TIME, month(date), day(date)];
}

/** Ranges of periods that cover the dates exactly once: whole months, and days at either end. */
export function periodRanges(from?: CalendarDate, to?: CalendarDate): [first: string, last: string][] {
  if (!from && !to) return [[ALL_TIME, ALL_TIME]];
  const first = from ?? '1000-01-01';
  const last = to ?? '2999-12-31';
  const monthsStart = first === startOfMonth(first) ? first : startOfMonth(shifted(startOfMonth(first), 31));
  const monthsEnd = shifted(startOfMonth(shifted(last, 1)), -1);
  if (monthsStart > monthsEnd) return [[day(first), day(last)]];
  return [
    [day(first), day(shifted(monthsStart, -1))],
    [month(monthsStart), month(monthsEnd)],
    [day(shifted(monthsEnd, 1)), day(last)],
  ];
}
