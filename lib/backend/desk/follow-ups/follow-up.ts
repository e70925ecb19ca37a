import type { Desk } from '@/lib/contract/endpoints/desk';
import { followUpForm } from '@/lib/domain/desk/forms';
import type { StoredCase } from '../../cases/access';
import { type Operation, today } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { changeCase, logChange } from '../change-case';
import { readForm } from '../read-form';
import type { FollowUpColumns } from '../tables';
import { remindersDueUpTo } from './remind';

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
    await logChange(context, tx, stored, { kind: 'follow_up', details: { day: date }, comment: note });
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
    await logChange(context, tx, stored, { kind: 'follow_up_done' });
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
