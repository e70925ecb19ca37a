import { businessDay } from '../business-time';
import { type CalendarDate, daysBetween } from '../calendar';
import { isStatus, statuses } from '../statuses';

interface Watched {
  status: string;
  status_since: string;
  follow_up_on?: CalendarDate | null;
}

/** A follow-up that lies ahead says that the wait is intended. */
export function attentionOf({ status, status_since, follow_up_on }: Watched, today: CalendarDate, timeZone: string) {
  const days = Math.max(0, daysBetween(businessDay(status_since, timeZone), today));
  const patience = isStatus(status) ? statuses[status].stalledAfterDays : null;
  const isOverdue = patience !== null && days >= patience;
  return { days, stalled: isOverdue && !follow_up_on, due: Boolean(follow_up_on && follow_up_on <= today) };
}
