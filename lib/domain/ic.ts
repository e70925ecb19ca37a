import { type CalendarDate, isCalendarDate } from './calendar';
import { accept, type Parsed, refuse } from './parsed';
import { withoutGrouping } from './text';

const UNUSED_BIRTHPLACES = /^(00|1[7-9]|20|69|70|73|80|81|9[4-7])$/;

/** Reads a MyKad number, YYMMDD-PB-####, into its 12 digits. */
export function parseIc(text: string): Parsed<string> {
  const digits = withoutGrouping(text);
  if (!/^\d{12}$/.test(digits)) return refuse('ic_format');

  // The century is not written. 20YY has every date that 19YY has, and 29 February 2000 too.
  const birthDate = `20${digits.slice(0, 2)}-${digits.slice(2, 4)}-${digits.slice(4, 6)}`;
  if (!isCalendarDate(birthDate)) return refuse('ic_birth_date', { digits: digits.slice(0, 6) });

  const birthplace = digits.slice(6, 8);
  if (UNUSED_BIRTHPLACES.test(birthplace)) return refuse('ic_birthplace', { digits: birthplace });
  return accept(digits);
}

export function formatIc(stored: string): string {
  return stored.replace(/^(\d{6})(\d{2})(\d{4})$/, '$1-$2-$3');
}

/** In completed months, or null for what is no IC. Its holder is taken to be under 100. */
export function ageInMonths(ic: string | null, today: CalendarDate): number | null {
  const [, year, month, day] = /^(\d\d)(\d\d)(\d\d)\d{6}$/.exec(ic ?? '')?.map(Number) ?? [];
  if (year === undefined || !month || !day) return null;
  const [thisYear = 0, thisMonth = 0, thisDay = 0] = today.split('-').map(Number);
  return ((thisYear - 1900 - year) * 12 + thisMonth - month - Number(thisDay < day)) % 1200;
}
