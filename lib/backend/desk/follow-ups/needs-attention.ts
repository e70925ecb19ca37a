import { TZDate } from '@date-fns/tz';
import { type Expression, type SqlBool, sql } from 'kysely';
import { addDays, type CalendarDate } from '@/lib/domain/calendar';
import { patienceDays } from '@/lib/domain/desk/attention';
import { statusGroupKeys } from '@/lib/domain/status-groups';
import { type Services, today } from '../../platform/context';

// Word for word the condition of the `cases_watched` indexes, or no engine would use them.
const isWatched = sql`(follow_up_on is not null or status_group not in ('cancelled', 'fees_collected'))`;

function startOf(date: CalendarDate, timeZone: string): number {
  const [year = 0, month = 0, day] = date.split('-').map(Number);
  return new TZDate(year, month - 1, day ?? 1, timeZone).getTime();
}

/** The cases that `attentionOf` calls due or stalled. */
export function needsAttention(services: Services): Expression<SqlBool> {
  const day = today(services);
  const stalledBefore = statusGroupKeys.map((group) => {
    const instant = startOf(addDays(day, 1 - patienceDays(group)), services.settings.timeZone);
    return sql`when ${sql.lit(group)} then cast(${instant} as bigint)`;
  });
  const hasStalled = sql`status_since < case status_group ${sql.join(stalledBefore, sql` `)} end`;
  return sql`${isWatched} and case when follow_up_on is null then ${hasStalled} else follow_up_on <= ${day} end`;
}
