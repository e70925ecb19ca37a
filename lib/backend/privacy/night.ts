import { TZDate } from '@date-fns/tz';
import type { Services } from '../platform/context';

/** From 03:00 to 06:00 in the business's zone, which is after the nightly backup. */
export function isNight({ now, settings }: Services): boolean {
  const hour = new TZDate(now(), settings.timeZone).getHours();
  return hour >= 3 && hour < 6;
}
