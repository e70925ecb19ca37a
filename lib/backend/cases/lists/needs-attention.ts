import { TZDate } from '@date-fns/tz';
import { type Expression, type SqlBool, sql } from 'kysely';
import { addDays, type CalendarDate } from '@/lib/domain/calendar';
import { statusGroupKeys } from '@/lib/domain/status-groups';
import { statuses, statusesInGroup } from '@/lib/domain/statuses';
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
  const stalledBefore = (days: number) =>
    sql`cast(${startOf(addDays(day, 1 - days), services.settings.timeZone)} as bigint)`;

  // The indexes hold the group and not the status, so that is read only where a group's statuses differ.
  const limits = statusGroupKeys.flatMap((group) => {
    const members = statusesInGroup(group);
    const isAlike = new Set(members.map((status) => statuses[status].stalledAfterDays)).size === 1;
    return (isAlike ? members.slice(0, 1) : members).flatMap((status) => {
      const days = statuses[status].stalledAfterDays;
      const applies = sql`status_group = ${sql.lit(group)}${isAlike ? sql`` : sql` and cases.status = ${sql.lit(status)}`}`;
      return days === null ? [] : sql`when ${applies} then ${stalledBefore(days)}`;
    });
  });
  const hasStalled = sql`status_since < case ${sql.join(limits, sql` `)} end`;
  const calls = sql`case when follow_up_on is null then ${hasStalled} else follow_up_on <= ${day} end`;
  // Asked last, because it is in no index.
  return sql`${isWatched} and case when ${calls} then cases.erased_at is null else false end`;
}
