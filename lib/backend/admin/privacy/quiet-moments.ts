import { TZDate } from '@date-fns/tz';
import { type SqlBool, sql } from 'kysely';
import type { Services } from '../../platform/context';
import { MINUTE } from '../../platform/durations';

/** From 03:00 to 06:00 in the business's zone, which is after the nightly backup. */
export function isNight({ now, settings }: Services): boolean {
  const hour = new TZDate(now(), settings.timeZone).getHours();
  return hour >= 3 && hour < 6;
}

const QUIET_FOR = 10 * MINUTE;

/** Staff at work leave entries in the trail, and applicants leave uploads. */
export async function isQuiet({ db, now }: Services): Promise<boolean> {
  const isRecent = sql<SqlBool>`created_at between ${now() - QUIET_FOR + 1} and ${now() + QUIET_FOR}`;
  const staff = db
    .selectFrom('access_trail')
    .select('created_at')
    .where('action', 'not in', ['case_expired', 'prospect_expired']);
  const applicants = db.selectFrom('files').select('created_at').where('case_id', 'is', null);
  const recent = staff.where(isRecent).unionAll(applicants.where(isRecent));
  return !(await recent.limit(1).executeTakeFirst());
}
