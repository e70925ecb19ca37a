import { ApiError } from '@/lib/contract/errors';
import { id } from '@/lib/contract/inputs';
import type { Operation, StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';

const updateOwn = (tx: Db, { caller }: StaffContext) =>
  tx.updateTable('notifications').where('user_id', '=', caller.id);

const idIn = (text: string) => id.safeParse(text).data ?? 0;

export const markRead: Operation<'POST /notifications/{id}/read'> = (context, { params }) =>
  commit(context, [], async (tx) => {
    const { numUpdatedRows } = await updateOwn(tx, context)
      .set((eb) => ({ read_at: eb.fn.coalesce('read_at', eb.val(context.now())) }))
      .where('id', '=', idIn(params.id))
      .executeTakeFirst();
    if (!numUpdatedRows) throw new ApiError('not_found', 'Notification not found');
  });

export const markAllRead: Operation<'POST /notifications/read/all'> = (context, { query: { up_to } }) =>
  commit(context, [], async (tx) => {
    const unread = updateOwn(tx, context).set({ read_at: context.now() }).where('read_at', 'is', null);
    await (up_to ? unread.where('id', '<=', idIn(up_to)) : unread).execute();
  });
