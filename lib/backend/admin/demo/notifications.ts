import { isNews, warningKinds } from '../../cases/core/events';
import { isTold } from '../../cases/core/notify';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { inBatches } from '../../platform/database/expressions';
import type { Team } from './team';

const NOTIFIED_EVENTS = 300;
const UNREAD_EVENTS = 20;

/** The latest events get their notifications, and only the very latest of each case are unread. */
export async function seedNotifications(services: Services, tx: Db, team: Team): Promise<void> {
  const newestFirst = await tx
    .selectFrom('case_events as event')
    .innerJoin('cases', 'cases.id', 'event.case_id')
    .select(['event.id', 'case_id', 'kind', 'user_id', 'event.status', 'event.created_at'])
    .select(['lead_id', 'branch_id', 'cases.assignee_id', 'cancelled_from'])
    .orderBy('event.created_at', 'desc')
    .limit(NOTIFIED_EVENTS)
    .execute();

  const notifications = newestFirst.flatMap((event, index) => {
    const hasLater = newestFirst.slice(0, index).some(({ case_id }) => case_id === event.case_id);
    const isUnread = index < UNREAD_EVENTS && (!hasLater || warningKinds(services).includes(event.kind));
    const read_at = isUnread ? null : event.created_at;
    const told = team.members.filter((member) => isNews(services, event.kind) && isTold(member, event, event));
    return told.map((member) => ({ user_id: member.id, event_id: event.id, reason: 'event' as const, read_at }));
  });
  for (const batch of inBatches(notifications.reverse())) await tx.insertInto('notifications').values(batch).execute();
}
