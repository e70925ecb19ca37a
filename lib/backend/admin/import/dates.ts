import { businessDay } from '@/lib/domain/business-time';
import { type CalendarDate, isCalendarDate } from '@/lib/domain/calendar';
import { plainCharacters } from '@/lib/domain/text';
import { dateOfSerial } from './sheets/xlsx-numbers';
import { vocabulary } from './words';

export interface DateRules {
  today: CalendarDate;
  timeZone: string;
  monthFirst?: boolean;
}

const monthOf = vocabulary({
  '01': 'jan, january, januari',
  '02': 'feb, february, februari',
  '03': 'mar, march, mac',
  '04': 'apr, april',
  '05': 'may, mei',
  '06': 'jun, june',
  '07': 'jul, july, julai',
  '08': 'aug, august, ogos, ogo, ogs',
  '09': 'sep, sept, september',
  '10': 'oct, october, okt, oktober',
  '11': 'nov, november',
  '12': 'dec, december, dis, disember',
});

const WITH_ZONE = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]* ?(Z|[+-]\d\d:?\d\d)$/;
const TIME = /[T,\s]+\d\d?:\d\d[\d:.]*\s*([ap]\.?m\.?|pg|ptg)?$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun|isnin|selasa|rabu|khamis|jumaat|sabtu|ahad)[a-z]*,?\s+/i;

function partsOf(text: string, monthFirst: boolean): string[] {
  const date = text
    .replace(TIME, '')
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(st|nd|rd|th|hb)\b/i, '');
  const parts = /^(\d{4})(\d\d)(\d\d)$/.exec(date)?.slice(1) ?? date.match(/\d+|[a-z]+/gi) ?? [];
  const [first = '', second = '', third = ''] = parts;
  if (parts.length !== 3) return [];
  if (first.length === 4 && /\d/.test(first)) return [first, second, third];
  return /\D/.test(first) || (monthFirst && /\d/.test(second)) ? [third, first, second] : [third, second, first];
}

/** Day first, as in Malaysia, unless the year leads or the month is a word. */
export function readDate(cell: string, { today, timeZone, monthFirst = false }: DateRules): CalendarDate | undefined {
  const text = plainCharacters(cell);
  // What is left of a date when its cell loses its format.
  if (/^[2-6]\d{4}(\.\d+)?$/.test(text)) return dateOfSerial(Number(text));
  if (WITH_ZONE.test(text)) return Number.isNaN(Date.parse(text)) ? undefined : businessDay(text, timeZone);
  const [year = '', month = '', day = ''] = partsOf(text, monthFirst);
  const century = year.length === 2 ? (Number(year) > Number(today.slice(2, 4)) + 10 ? '19' : '20') : '';
  const date = `${century}${year}-${monthOf(month) ?? month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isCalendarDate(date) ? date : undefined;
}

/** `03/25/2024`, which shows that `03/04/2024` in the same file may well be in March. */
export function readsOnlyTheOtherWay(cell: string, rules: DateRules): boolean {
  return !readDate(cell, rules) && readDate(cell, { ...rules, monthFirst: !rules.monthFirst }) !== undefined;
}
