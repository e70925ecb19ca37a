import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { followUpForm } from '@/lib/domain/desk/forms';
import { changeCase } from '../../cases/core/change-case';
import { readForm } from '../../cases/core/read-form';
import { logEvent } from '../../cases/core/record-event';
import type { StoredCase } from '../../cases/core/tables';
import { type Operation, today } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { queueTask } from '../../platform/tasks/queue';
import { followUpEvents, remindersDueUpTo, sendReminders } from './remind';

export type FollowUpColumns = Pick<StoredCase, 'follow_up_on' | 'follow_up_note' | 'follow_up_user_id' | 'reminder_on'>;

// Not through `saveCase`: a follow-up is no reason for a colleague's edit to be refused.
const store = (tx: Db, id: number, columns: FollowUpColumns) =>
  tx.updateTable('cases').set(columns).where('id', '=', id).execute();

export const setFollowUp: Operation<'PUT /loans/{id}/follow-up'> = (context, { params, body }) =>
  changeCase(context, params.id, 'viewer', async (tx, stored) => {
    const { date, note } = readForm(followUpForm(today(context)), body);
    await store(tx, stored.id, {
      follow_up_on: date,
      follow_up_note: note,
      follow_up_user_id: context.caller.id,
      // One for today is due at once, even before the morning's reminders.
      reminder_on: date === today(context) ? remindersDueUpTo(context) : date,
    });
    await logEvent(context, tx, stored, followUpEvents.follow_up, { details: { day: date }, comment: note });
    if (date === today(context)) await queueTask(context, tx, sendReminders);
  });

export const finishFollowUp: Operation<'DELETE /loans/{id}/follow-up'> = (context, { params }) =>
  changeCase(context, params.id, 'viewer', async (tx, stored) => {
    if (!stored.follow_up_on) return;
    await store(tx, stored.id, {
      follow_up_on: null,
      follow_up_note: null,
      follow_up_user_id: null,
      reminder_on: null,
    });
    await logEvent(context, tx, stored, followUpEvents.follow_up_done);
  });

export async function followUpOf(db: Db, stored: StoredCase): Promise<Desk['follow_up']> {
  if (!stored.follow_up_on) return null;
  const user = await db
    .selectFrom('users')
    .select('name')
    .where('id', '=', stored.follow_up_user_id)
    .executeTakeFirst();
  return { date: stored.follow_up_on, note: stored.follow_up_note, set_by: user?.name ?? null };
}
