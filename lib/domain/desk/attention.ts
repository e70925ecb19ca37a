import { businessDay } from '../business-time';
import { type CalendarDate, daysBetween } from '../calendar';
import { isOpen } from '../pipeline';
import type { StatusGroup } from '../status-groups';
import { isStatus, statuses } from '../statuses';

/** After so many days in one status, an open case has stalled. */
export function patienceDays(group: StatusGroup): number {
  if (group === 'new' || group === 'submitted') return 3;
  const waitsForOthers = ['proceed_under_bank', 'appeal', 'disbursed', 'fee_in_process'].includes(group);
  return waitsForOthers ? 14 : 7;
}

interface Watched {
  status: string;
  status_since: string;
  follow_up_on?: CalendarDate | null;
}

/** A follow-up that lies ahead says that the wait is intended. */
export function attentionOf({ status, status_since, follow_up_on }: Watched, today: CalendarDate, timeZone: string) {
  const days = Math.max(0, daysBetween(businessDay(status_since, timeZone), today));
  const isOverdue = isStatus(status) && isOpen(status) && days >= patienceDays(statuses[status].group);
  return { days, stalled: isOverdue && !follow_up_on, due: Boolean(follow_up_on && follow_up_on <= today) };
}
