import { type Selectable, sql } from 'kysely';
import { caseRights } from '@/lib/domain/case-rights';
import { hqRoles, isHq, type Role } from '@/lib/domain/roles';
import type { Services } from '../../platform/context';
import type { Db, Tables } from '../../platform/database/database';
import { inBatches } from '../../platform/database/expressions';
import { standingOf } from './access';
import { isNews, warningKinds } from './events';
import type { StoredCase } from './tables';

type Event = Pick<Selectable<Tables['case_events']>, 'id' | 'case_id' | 'kind' | 'user_id'>;
type Standing = Pick<StoredCase, 'status' | 'cancelled_from' | 'lead_id' | 'branch_id' | 'assignee_id'>;

declare module '../../platform/context' {
  interface Feature {
    /** In the transaction that gives these users one more unread notification. */
    afterNotifying?(services: Services, tx: Db, userIds: number[]): void;
  }
}

/** Whether a user is told of an event, given the case once it has happened. */
export function isTold(
  user: { id: number; role: Role; branch_id: number },
  after: Standing,
  event: Pick<Event, 'kind' | 'user_id'>,
) {
  if (user.id === event.user_id) return false;
  const isLead = user.id === after.lead_id;
  if (event.kind === 'submission') return isLead || (user.role === 'manager' && user.branch_id === after.branch_id);
  if (event.kind === 'status' && after.status === 'submitted') return isHq(user.role);
  const waitsForAssignee = after.assignee_id === null && (after.cancelled_from ?? after.status) !== 'new';
  return isLead || user.id === after.assignee_id || (waitsForAssignee && isHq(user.role));
}

/** Takes these users' unread routine news of a case off their lists, and gives it. */
function replaceRoutineNews(services: Services, tx: Db, caseId: number, userIds: number[]) {
  const routine = tx
    .selectFrom('case_events')
    .select('id')
    .where('case_id', '=', caseId)
    .where('kind', 'not in', warningKinds(services));
  return (
    tx
      .updateTable('notifications')
      .set({ reason: 'replaced', read_at: services.now() })
      .where('event_id', 'in', routine)
      .where('reason', '=', 'event')
      // Wrapped in a `case`, these cannot tempt the planner away from the case's few events.
      .where(sql<boolean>`case when read_at is null and user_id in (${sql.join(userIds)}) then true else false end`)
      .returning(['user_id', 'earlier'])
      .execute()
  );
}

/** A user has one unread notification for all the routine news of a case, and each warning beside it. */
export async function notifyUsers(
  services: Services,
  tx: Db,
  event: Event,
  userIds: number[],
  reason: 'event' | 'repeat_client' = 'event',
): Promise<void> {
  // A submission is a case's first news.
  const replaces = reason === 'event' && event.kind !== 'submission' && !warningKinds(services).includes(event.kind);
  for (const batch of inBatches(userIds)) {
    const replaced = replaces ? await replaceRoutineNews(services, tx, event.case_id, batch) : [];
    const rows = batch.map((user_id) => {
      const theirs = replaced.filter((row) => row.user_id === user_id);
      return { user_id, event_id: event.id, reason, earlier: theirs.reduce((sum, row) => sum + row.earlier + 1, 0) };
    });
    await tx.insertInto('notifications').values(rows).execute();
    const withOneMore = rows.flatMap(({ user_id, earlier }) => (earlier === 0 ? user_id : []));
    if (withOneMore.length === 0) continue;
    for (const feature of services.features) feature.afterNotifying?.(services, tx, withOneMore);
  }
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
  const warned = candidates.filter(({ id, role }) => repeatsOpenCase && isHq(role) && id !== event.user_id);
  const told = candidates.filter((user) => !warned.includes(user) && isTold(user, standing, event));
  const idsOf = (users: typeof candidates) => users.map(({ id }) => id);
  await notifyUsers(services, tx, event, idsOf(warned), 'repeat_client');
  await notifyUsers(services, tx, event, idsOf(told));
}
