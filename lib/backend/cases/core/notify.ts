import type { Insertable, Selectable } from 'kysely';
import { caseRights } from '@/lib/domain/case-rights';
import { hqRoles, isHq, type Role } from '@/lib/domain/roles';
import type { Services } from '../../platform/context';
import type { Db, Tables } from '../../platform/database/database';
import { inBatches } from '../../platform/database/expressions';
import { standingOf } from './access';
import { isNews } from './events';
import type { StoredCase } from './tables';

type Event = Pick<Selectable<Tables['case_events']>, 'id' | 'kind' | 'user_id'>;
type Standing = Pick<StoredCase, 'status' | 'cancelled_from' | 'lead_id' | 'branch_id' | 'assignee_id'>;

declare module '../../platform/context' {
  interface Feature {
    /** In the transaction that gives these users a notification. */
    afterNotifying?(services: Services, tx: Db, userIds: number[]): Promise<void>;
  }
}

/** Whether a user is told of an event, given the case once it has happened. */
export function isTold(user: { id: number; role: Role; branch_id: number }, after: Standing, event: Omit<Event, 'id'>) {
  if (user.id === event.user_id) return false;
  const isLead = user.id === after.lead_id;
  if (event.kind === 'submission') return isLead || (user.role === 'manager' && user.branch_id === after.branch_id);
  if (event.kind === 'status' && after.status === 'submitted') return isHq(user.role);
  const waitsForAssignee = after.assignee_id === null && (after.cancelled_from ?? after.status) !== 'new';
  return isLead || user.id === after.assignee_id || (waitsForAssignee && isHq(user.role));
}

async function insertNotifications(services: Services, tx: Db, rows: Insertable<Tables['notifications']>[]) {
  if (rows.length === 0) return;
  for (const batch of inBatches(rows)) await tx.insertInto('notifications').values(batch).execute();
  const userIds = rows.map(({ user_id }) => user_id);
  for (const feature of services.features) await feature.afterNotifying?.(services, tx, userIds);
}

export function notifyUsers(services: Services, tx: Db, event_id: number, userIds: number[]): Promise<void> {
  return insertNotifications(
    services,
    tx,
    userIds.map((user_id) => ({ user_id, event_id, reason: 'event' })),
  );
}

/** Those of these users who have not left, and out of whose sight the case has not gone. */
export async function thoseWhoSee(tx: Db, stored: StoredCase, userIds: number[]): Promise<number[]> {
  if (userIds.length === 0) return [];
  const users = await tx
    .selectFrom('users')
    .select(['id', 'role', 'branch_id as branchId'])
    .where('id', 'in', userIds)
    .where('status', '=', 'active')
    .execute();
  return users.filter((user) => caseRights(user, standingOf(stored))).map(({ id }) => id);
}

export async function notify(services: Services, tx: Db, after: Standing, event: Event, repeatsOpenCase = false) {
  if (!isNews(services, event.kind)) return;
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

  // An assignee who has left reads nothing, so HQ hears of the case as if it had none.
  const standing = candidates.some(({ id }) => id === after.assignee_id) ? after : { ...after, assignee_id: null };
  const notifications = candidates.flatMap((user) => {
    const warned = repeatsOpenCase && isHq(user.role) && user.id !== event.user_id;
    if (!warned && !isTold(user, standing, event)) return [];
    return { user_id: user.id, event_id: event.id, reason: warned ? ('repeat_client' as const) : ('event' as const) };
  });
  await insertNotifications(services, tx, notifications);
}
