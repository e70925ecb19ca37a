import { setImmediate as letOthersRun } from 'node:timers/promises';
import { businessDay } from '@/lib/domain/business-time';
import type { CalendarDate } from '@/lib/domain/calendar';
import { asSystem } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { caseLock, changeCases } from '../../cases/core/change/change-case';
import { dayIn, defineEvents } from '../../cases/core/events';
import type { Services } from '../../platform/context';
import { HOUR, MINUTE } from '../../platform/durations';
import type { Task } from '../../platform/tasks/task';

export const followUpEvents = defineEvents({
  follow_up: { logged: (details) => `Set a follow-up for ${dayIn(details)}.` },
  follow_up_due: {
    logged: () => 'The follow-up is due.',
    news: (_actor, _details, note) => (note ? `A follow-up is due: ${note}` : 'A follow-up is due'),
    isWarning: true,
  },
  follow_up_done: { logged: () => 'Marked the follow-up as done.' },
});

/** Reminders go out in the morning, so that no phone rings at midnight. */
const REMINDER_HOUR = 8;

export function remindersDueUpTo({ now, settings }: Services): CalendarDate {
  return businessDay(now() - REMINDER_HOUR * HOUR, settings.timeZone);
}

function remind(change: CaseChange): void {
  const { reminder_on, follow_up_user_id, follow_up_note: comment } = change.before;
  // It may have been changed or finished since the list was read.
  if (!reminder_on || reminder_on > remindersDueUpTo(change.actor.writer)) return;
  change.set({ reminder_on: null });
  change.log(followUpEvents.follow_up_due, { comment, onlyFor: follow_up_user_id ? [follow_up_user_id] : [] });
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
      await services.transact([caseLock(id)], (tx) => changeCases(asSystem(services), tx, [id], remind));
      await letOthersRun();
    }
  },
};
