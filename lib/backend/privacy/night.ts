import { TZDate } from '@date-fns/tz';
import type { Services } from '../platform/context';

/** From 02:00 to 05:00 in the business's zone. */
export function isNight({ now, settings }: Services): boolean {
  const hour = new TZDate(now(), settings.timeZone).getHours();
  return hour >= 2 && hour < 5;
}
