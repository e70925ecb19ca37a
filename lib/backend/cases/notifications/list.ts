import type { InferResult } from 'kysely';
import type { Notification } from '@/lib/contract/endpoints/cases/notifications';
import { caseRights } from '@/lib/domain/case-rights';
import { statusLabel } from '@/lib/domain/statuses';
import type { StaffContext } from '../../platform/context';
import { type Operation, toInstant } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { prepared } from '../../platform/database/prepared';
import { pageOf, type Slice, sliceFor } from '../../platform/paging';
import { standingColumns, standingOf } from '../core/access';
import { unpackChanges } from '../core/changes';
import { warningKinds, wordingOf } from '../core/events';

const MOST_PINNED = 50;

function selectNotifications(db: Db, userId: number, { after = Number.MAX_SAFE_INTEGER, offset, limit }: Slice) {
  return db
    .selectFrom('notifications')
    .innerJoin('case_events as event', 'event.id', 'notifications.event_id')
    .innerJoin('cases', 'cases.id', 'event.case_id')
    .leftJoin('users as actor', 'actor.id', 'event.user_id')
    .leftJoin('users as assignee', 'assignee.id', 'event.assignee_id')
    .select([
      'notifications.id as cursor',
      'reason',
      'earlier',
      'read_at',
      'case_id',
      'customer_name',
      ...standingColumns,
    ])
    .select(['kind', 'move', 'event.status as new_status', 'event.assignee_id as new_assignee_id', 'event.created_at'])
    .select(['event.changes', 'event.comment', 'actor.name as actor_name', 'assignee.name as assignee_name'])
    .where('notifications.user_id', '=', userId)
    .where('notifications.id', '<', after)
    .where('reason', '<>', 'replaced')
    .orderBy('notifications.id', 'desc')
    .limit(limit)
    .offset(offset);
}

type Found = InferResult<ReturnType<typeof selectNotifications>>[number];

function messageOf(context: StaffContext, found: Found): string {
  if (found.reason === 'repeat_client') return 'Repeat client: an earlier case with this IC is still open';
  const actor = found.actor_name ?? 'The applicant';
  const { details = {}, cause } = unpackChanges(found.changes);
  const news = wordingOf(context, cause ?? found.kind)?.news?.(actor, details, found.comment);
  if (news) return news;
  switch (found.kind) {
    case 'submission':
      return 'New application received';
    case 'status':
      return `${actor} moved the case ${found.move === 'undo' ? 'back to' : 'to'} ${statusLabel(found.new_status)}`;
    case 'assignment':
      if (found.new_assignee_id === null) return `${actor} removed the assignee`;
      return `${actor} assigned the case to ${found.new_assignee_id === context.caller.id ? 'you' : found.assignee_name}`;
    case 'note':
      return `${actor} added a note`;
    default:
      return `${actor} updated the application`;
  }
}

function present(context: StaffContext, found: Found): Notification {
  // A case that has since gone to someone else keeps its client to itself.
  const maySee = caseRights(context.caller, standingOf(found)) !== null;
  const isWarning = found.reason === 'repeat_client' || wordingOf(context, found.kind)?.isWarning;
  return {
    id: String(found.cursor),
    read_at: found.read_at === null ? null : toInstant(found.read_at),
    created_at: toInstant(found.created_at),
    is_warning: (maySee && isWarning) || undefined,
    earlier: (maySee && found.earlier) || undefined,
    data: {
      message: maySee ? messageOf(context, found) : `Case #${found.case_id} is no longer with you`,
      client_name: maySee ? found.customer_name : null,
      status: maySee ? found.new_status : null,
      loan_id: maySee ? found.case_id : null,
    },
  };
}

async function unreadWarnings(context: StaffContext): Promise<Notification[]> {
  const found = await selectNotifications(context.db, context.caller.id, { offset: 0, limit: MOST_PINNED })
    .where('read_at', 'is', null)
    .where((eb) => eb('reason', '=', 'repeat_client').or('kind', 'in', warningKinds(context)))
    .execute();
  return found.map((row) => present(context, row)).filter(({ is_warning }) => is_warning);
}

export const listNotifications: Operation<'GET /notifications'> = async (context, { query }) => {
  const found = await selectNotifications(context.db, context.caller.id, sliceFor(query)).execute();
  const page = pageOf(context.request, query, found, (row) => present(context, row));
  return query.page > 1 || query.cursor ? page : { ...page, warnings: await unreadWarnings(context) };
};

const countUnreadRows = prepared((db, userId: number) =>
  db
    .selectFrom('notifications')
    .select((eb) => eb.fn.countAll().as('unread'))
    .where('user_id', '=', userId)
    .where('read_at', 'is', null),
);

export async function unreadCountOf(db: Db, userId: number): Promise<number> {
  const [counted] = await countUnreadRows(db, userId);
  return Number(counted?.unread);
}

export const countUnread: Operation<'GET /notifications/unread/count'> = async ({ db, caller }) => ({
  unread_count: await unreadCountOf(db, caller.id),
});
