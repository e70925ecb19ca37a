import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { formatDate } from '@/lib/domain/calendar';
import { followUpForm } from '@/lib/domain/desk/forms';
import { asUser } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { changeCase } from '../../cases/core/change/change-case';
import { readForm } from '../../cases/core/read-form';
import type { StoredCase } from '../../cases/core/tables';
import { type Operation, today } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { queueTask } from '../../platform/tasks/queue';
import { followUpEvents, remindersDueUpTo, sendReminders } from './remind';

export type FollowUpColumns = Pick<StoredCase, 'follow_up_on' | 'follow_up_note' | 'follow_up_user_id' | 'reminder_on'>;

/** The date, the note and whom it reminds are one part of a case. */
async function replaceFollowUp(change: CaseChange, columns: FollowUpColumns): Promise<void> {
  const held = await followUpOf(change.tx, change.before);
  const what = held && [formatDate(held.date), held.note?.replaceAll('\n', ' ')].filter(Boolean).join(': ');
  change.touch({
    follow_up: held
      ? `${held.set_by} has meanwhile set a follow-up for ${what}`
      : 'The follow-up has meanwhile been done',
  });
  change.set(columns);
}

export const setFollowUp: Operation<'PUT /loans/{id}/follow-up'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version }, async (change) => {
    const { date, note } = readForm(followUpForm(today(context)), body);
    await replaceFollowUp(change, {
      follow_up_on: date,
      follow_up_note: note,
      follow_up_user_id: context.caller.id,
      // One for today is due at once, even before the morning's reminders.
      reminder_on: date === today(context) ? remindersDueUpTo(context) : date,
    });
    change.log(followUpEvents.follow_up, { details: { day: date }, comment: note });
    if (date === today(context)) await queueTask(context, change.tx, sendReminders);
  });

export const finishFollowUp: Operation<'DELETE /loans/{id}/follow-up'> = (context, { params, query }) =>
  changeCase(asUser(context), { ...params, ...query }, async (change) => {
    if (!change.before.follow_up_on) return;
    await replaceFollowUp(change, {
      follow_up_on: null,
      follow_up_note: null,
      follow_up_user_id: null,
      reminder_on: null,
    });
    change.log(followUpEvents.follow_up_done);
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
