import { ApiError } from '@/lib/contract/errors';
import { id } from '@/lib/contract/inputs';
import { done, type Operation } from '../../platform/context';

export const markRead: Operation<'POST /notifications/{id}/read'> = async ({ db, caller, now }, { params }) => {
  const { numUpdatedRows } = await db
    .updateTable('notifications')
    .set((eb) => ({ read_at: eb.fn.coalesce('read_at', eb.val(now())) }))
    .where('id', '=', id.safeParse(params.id).data ?? 0)
    .where('user_id', '=', caller.id)
    .executeTakeFirst();
  if (!numUpdatedRows) throw new ApiError('not_found', 'Notification not found');
  return done;
};

export const markAllRead: Operation<'POST /notifications/read/all'> = async ({ db, caller, now }) => {
  await db
    .updateTable('notifications')
    .set({ read_at: now() })
    .where('user_id', '=', caller.id)
    .where('read_at', 'is', null)
    .execute();
  return done;
};
