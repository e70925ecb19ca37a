import { setImmediate as letOthersRun } from 'node:timers/promises';
import { businessDay } from '@/lib/domain/business-time';
import type { CalendarDate } from '@/lib/domain/calendar';
import { caseRights } from '@/lib/domain/case-rights';
import { type StoredCase, standingOf } from '../../cases/access';
import { insertEvent } from '../../cases/record-event';
import { notify } from '../../notifications/notify';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { HOUR } from '../../platform/durations';

/** Reminders go out in the morning, so that no phone rings at midnight. */
const REMINDER_HOUR = 8;
const REMINDERS_PER_ROUND = 500;

export function remindersDueUpTo({ now, settings }: Services): CalendarDate {
  return businessDay(now() - REMINDER_HOUR * HOUR, settings.timeZone);
}

/** Whoever set the follow-up, unless they have left or the case has gone out of their sight. */
async function ownerOf(tx: Db, stored: StoredCase): Promise<number | undefined> {
  const user = await tx
    .selectFrom('users')
    .select(['id', 'role', 'branch_id as branchId'])
    .where('id', '=', stored.follow_up_user_id)
    .where('status', '=', 'active')
    .executeTakeFirst();
  return user && caseRights(user, standingOf(stored)) ? user.id : undefined;
}

async function remind(services: Services, tx: Db, id: number): Promise<void> {
  // Of several instances, only the one that clears the reminder sends it.
  const stored = await tx
    .updateTable('cases')
    .set({ reminder_on: null })
    .where('id', '=', id)
    .where('reminder_on', '<=', remindersDueUpTo(services))
    .returningAll()
    .executeTakeFirst();
  if (!stored) return;
  const event = await insertEvent(tx, stored, { kind: 'follow_up_due', created_at: services.now() });
  const user_id = await ownerOf(tx, stored);
  if (user_id) await tx.insertInto('notifications').values({ user_id, event_id: event.id, reason: 'event' }).execute();
  else await notify(tx, stored, event, false);
}

export async function sendDueReminders(services: Services): Promise<void> {
  const due = await services.db
    .selectFrom('cases')
    .select('id')
    .where('reminder_on', '<=', remindersDueUpTo(services))
    .orderBy('reminder_on')
    .limit(REMINDERS_PER_ROUND)
    .execute();
  for (const { id } of due) {
    await services.transact([`case:${id}`], (tx) => remind(services, tx, id));
    await letOthersRun();
  }
}
