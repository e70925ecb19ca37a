import type { CalendarDate } from '@/lib/domain/calendar';
import { dateOfDay, dayNumber } from './days';

const ALL_TIME = 'all';

// The prefix keeps months and days apart, so that each sorts as a range of its own.
const day = (date: CalendarDate) => `d${date}`;
const month = (date: CalendarDate) => `m${date.slice(0, 7)}`;

const shifted = (date: CalendarDate, days: number) => dateOfDay(dayNumber(date) + days);
const startOfMonth = (date: CalendarDate) => `${date.slice(0, 7)}-01`;

export const monthAndDayOf = (date: CalendarDate) => [month(date), day(date)];

/** The periods in whose totals a case of this day counts. */
export const periodsOf = (date: CalendarDate) => [ALL_TIME, ...monthAndDayOf(date)];

type PeriodRange = [first: string, last: string];

/** Ranges of periods that cover the dates exactly once: whole months, and days at either end. */
export function monthAndDayRanges(
  first: CalendarDate = '1000-01-01',
  last: CalendarDate = '2999-12-31',
): PeriodRange[] {
  const monthsStart = first === startOfMonth(first) ? first : startOfMonth(shifted(startOfMonth(first), 31));
  const monthsEnd = shifted(startOfMonth(shifted(last, 1)), -1);
  if (monthsStart > monthsEnd) return [[day(first), day(last)]];
  return [
    [day(first), day(shifted(monthsStart, -1))],
    [month(monthsStart), month(monthsEnd)],
    [day(shifted(monthsEnd, 1)), day(last)],
  ];
}

/** The same for totals that are kept for all time too. */
export function periodRanges(from?: CalendarDate, to?: CalendarDate): PeriodRange[] {
  return from || to ? monthAndDayRanges(from, to) : [[ALL_TIME, ALL_TIME]];
}
