import { TZDateMini } from '@date-fns/tz';
import { businessDay } from '@/lib/domain/business-time';

const LOCAL_TIME = /^(\d{4})-(\d\d)-(\d\d)(?:[ T](\d\d):(\d\d)(?::(\d\d))?(?:\.\d+)?)?$/;
const ZONED_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:?\d\d)$/;

function millisecondsOf(written: string, timeZone: string): number {
  if (ZONED_TIME.test(written)) return Date.parse(written);
  const parts = LOCAL_TIME.exec(written)?.slice(1) ?? [];
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = parts.map((part) => Number(part ?? 0));
  // MySQL's zero date is no date.
  return year > 0 ? new TZDateMini(year, month - 1, day, hour, minute, second, timeZone).getTime() : Number.NaN;
}

export function readInstant(written: string | null, timeZone: string): string | null {
  return new Date(millisecondsOf(written ?? '', timeZone)).toJSON();
}

/** Laravel writes a date as its midnight, in UTC: 1 March in Malaysia arrives as 29 February, 16:00. */
export function readDate(written: string, timeZone: string): string {
  if (LOCAL_TIME.test(written) || /^.{10}T00:00:00[.0]*[Z+-]/.test(written)) return written.slice(0, 10);
  const instant = millisecondsOf(written, timeZone);
  return Number.isNaN(instant) ? written : businessDay(instant, timeZone);
}
