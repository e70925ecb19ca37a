import { TZDate } from '@date-fns/tz';
import { type Expression, type SqlBool, sql } from 'kysely';
import { addDays, type CalendarDate } from '@/lib/domain/calendar';
import { statusGroupKeys } from '@/lib/domain/status-groups';
import { statuses, statusesInGroup } from '@/lib/domain/statuses';
import { type Services, today } from '../../platform/context';
import { isOpenCase } from './filter';

function startOf(date: CalendarDate, timeZone: string): number {
  const [year = 0, month = 0, day] = date.split('-').map(Number);
  return new TZDate(year, month - 1, day ?? 1, timeZone).getTime();
}

/** The cases that have had their status for too long. */
export function isOverdue(services: Services, table = 'cases'): Expression<SqlBool> {
  const day = today(services);
  const column = (name: string) => sql.ref(`${table}.${name}`);
  const stalledBefore = (days: number) =>
    sql`cast(${startOf(addDays(day, 1 - days), services.settings.timeZone)} as bigint)`;

  // The indexes hold the group and not the status, so that is read only where a group's statuses differ.
  const limits = statusGroupKeys.flatMap((group) => {
    const members = statusesInGroup(group);
    const isAlike = new Set(members.map((status) => statuses[status].stalledAfterDays)).size === 1;
    return (isAlike ? members.slice(0, 1) : members).flatMap((status) => {
      const days = statuses[status].stalledAfterDays;
      const applies = sql`${column('status_group')} = ${sql.lit(group)}${isAlike ? sql`` : sql` and ${column('status')} = ${sql.lit(status)}`}`;
      return days === null ? [] : sql`when ${applies} then ${stalledBefore(days)}`;
    });
  });
  return sql`${column('status_since')} < case ${sql.join(limits, sql` `)} end`;
}

/** The cases that `attentionOf` calls due or stalled. */
export function needsAttention(services: Services, table: string): Expression<SqlBool> {
  const followUp = sql.ref(`${table}.follow_up_on`);
  // Word for word the condition of the `cases_watched` indexes, or no engine would use them.
  const isWatched = sql`(${followUp} is not null or ${isOpenCase(table)})`;
  const calls = sql`case when ${followUp} is null then ${isOverdue(services, table)} else ${followUp} <= ${today(services)} end`;
  // Asked last, because it is in no index.
  return sql`${isWatched} and case when ${calls} then ${sql.ref(`${table}.erased_at`)} is null else false end`;
}
