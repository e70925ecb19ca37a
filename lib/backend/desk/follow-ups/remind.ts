import { setImmediate as letOthersRun } from 'node:timers/promises';
import { businessDay } from '@/lib/domain/business-time';
import type { CalendarDate } from '@/lib/domain/calendar';
import { dayIn, defineEvents } from '../../cases/core/events';
import { logEvent } from '../../cases/core/record-event';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { HOUR, MINUTE } from '../../platform/durations';
import type { Task } from '../../platform/tasks/task';

export const followUpEvents = defineEvents({
  follow_up: { logged: (details) => `Set a follow-up for ${dayIn(details)}.` },
  follow_up_due: { logged: () => 'The follow-up is due.', news: () => 'A follow-up is due' },
  follow_up_done: { logged: () => 'Marked the follow-up as done.' },
});

/** Reminders go out in the morning, so that no phone rings at midnight. */
const REMINDER_HOUR = 8;

export function remindersDueUpTo({ now, settings }: Services): CalendarDate {
  return businessDay(now() - REMINDER_HOUR * HOUR, settings.timeZone);
}

async function remind(services: Services, tx: Db, id: number): Promise<void> {
  // It may have been changed or finished since the list was read.
  const stored = await tx
    .updateTable('cases')
    .set({ reminder_on: null })
    .where('id', '=', id)
    .where('reminder_on', '<=', remindersDueUpTo(services))
    .returningAll()
    .executeTakeFirst();
  if (!stored) return;
  const onlyFor = stored.follow_up_user_id ? [stored.follow_up_user_id] : [];
  await logEvent(services, tx, stored, followUpEvents.follow_up_due, { onlyFor });
}

export const sendReminders: Task = {
  kind: 'send_reminders',
  label: 'Follow-up reminders',
  every: MINUTE,
  // One that goes out years early is missing on its day.
  isIrreversible: true,
  async run(services, _, stopping) {
    const due = await services.db
      .selectFrom('cases')
      .select('id')
      .where('reminder_on', '<=', remindersDueUpTo(services))
      .orderBy('reminder_on')
      .execute();
    for (const { id } of due) {
      if (stopping.aborted) return;
      await services.transact([`case:${id}`], (tx) => remind(services, tx, id));
      await letOthersRun();
    }
  },
};
