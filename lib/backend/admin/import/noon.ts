import { TZDate } from '@date-fns/tz';
import type { CalendarDate } from '@/lib/domain/calendar';
import type { Services } from '../../platform/context';

/** A spreadsheet knows only the day. This gives its noon, or now for a row without one. */
export function instantsOfDays({ now, settings }: Services): (date: CalendarDate | undefined) => number {
  const noons = new Map<CalendarDate, number>();
  return (date) => {
    if (!date) return now();
    const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
    const noon = noons.get(date) ?? new TZDate(year, month - 1, day, 12, settings.timeZone).getTime();
    noons.set(date, noon);
    return Math.min(noon, now());
  };
}
