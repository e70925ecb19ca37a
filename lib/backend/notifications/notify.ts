import type { Selectable } from 'kysely';
import { hqRoles, isHq, type Role } from '@/lib/domain/roles';
import type { StoredCase } from '../cases/access';
import { isCoreEvent, wordingOf } from '../cases/event-kinds';
import type { Db } from '../platform/database/database';
import { inBatches } from '../platform/database/expressions';
import type { Tables } from '../platform/database/tables';

type Event = Pick<Selectable<Tables['case_events']>, 'id' | 'kind' | 'user_id'>;
type Standing = Pick<StoredCase, 'status' | 'cancelled_from' | 'lead_id' | 'branch_id' | 'assignee_id'>;

/** Whether a user is told of an event, given the case once it has happened. */
export function isTold(user: { id: number; role: Role; branch_id: number }, after: Standing, event: Omit<Event, 'id'>) {
  if (user.id === event.user_id) return false;
  const isLead = user.id === after.lead_id;
  if (event.kind === 'submission') return isLead || (user.role === 'manager' && user.branch_id === after.branch_id);
  if (event.kind === 'status' && after.status === 'submitted') return isHq(user.role);
  const waitsForAssignee = after.assignee_id === null && (after.cancelled_from ?? after.status) !== 'new';
  return isLead || user.id === after.assignee_id || (waitsForAssignee && isHq(user.role));
}

export async function notify(tx: Db, after: Standing, event: Event, repeatsOpenCase: boolean): Promise<void> {
  if (!isCoreEvent(event.kind) && !wordingOf(event.kind)?.news) return;
  const candidates = await tx
    .selectFrom('users')
    .select(['id', 'role', 'branch_id'])
    .where('status', '=', 'active')
    .where((eb) =>
      eb.or([
        eb('id', 'in', [after.lead_id, after.assignee_id ?? after.lead_id]),
        eb('role', 'in', hqRoles),
        eb('role', '=', 'manager').and('branch_id', '=', after.branch_id),
      ]),
    )
    .execute();

  const notifications = candidates.flatMap((user) => {
    const warned = repeatsOpenCase && isHq(user.role) && user.id !== event.user_id;
    if (!warned && !isTold(user, after, event)) return [];
    return { user_id: user.id, event_id: event.id, reason: warned ? ('repeat_client' as const) : ('event' as const) };
  });
  for (const batch of inBatches(notifications)) await tx.insertInto('notifications').values(batch).execute();
}
