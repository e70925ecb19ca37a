import type { NotNull } from 'kysely';
import type { Services } from '../platform/context';
import { queueMessage } from '../platform/outbox';

/** One push per device for all that is new since its last, however many notifications that is. */
export async function queuePushes({ db, transact, now }: Services): Promise<void> {
  const devices = db
    .selectFrom('push_subscriptions')
    .innerJoin('logins', 'logins.id', 'push_subscriptions.login_id')
    .select(['login_id', 'told_id'])
    .select((eb) =>
      eb
        .selectFrom('notifications')
        .select('notifications.id')
        .whereRef('notifications.user_id', '=', 'logins.user_id')
        .orderBy('notifications.id', 'desc')
        .limit(1)
        .as('latest_id'),
    );
  const behind = await db
    .selectFrom(devices.as('devices'))
    .selectAll()
    .whereRef('latest_id', '>', 'told_id')
    .$narrowType<{ latest_id: NotNull }>()
    .execute();

  for (const { login_id, told_id, latest_id } of behind) {
    await transact([], async (tx) => {
      // Of several instances, only the one whose update takes effect queues it.
      const { numUpdatedRows } = await tx
        .updateTable('push_subscriptions')
        .set({ told_id: latest_id })
        .where('login_id', '=', login_id)
        .where('told_id', '=', told_id)
        .executeTakeFirst();
      if (numUpdatedRows) await queueMessage(tx, 'push', login_id, now());
    });
  }
}
