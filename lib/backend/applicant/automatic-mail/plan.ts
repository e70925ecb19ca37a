import { REMINDER_DAYS } from '@/lib/domain/applicant/requests';
import { daysBetween } from '@/lib/domain/calendar';
import { limits } from '@/lib/domain/limits';
import { type Stage, stages, statuses } from '@/lib/domain/statuses';
import type { CaseChange } from '../../cases/core/change/case-change';
import { today } from '../../platform/context';
import { DAY, MINUTE, SECOND } from '../../platform/durations';
import { billingEvents } from '../billing/events';
import { trackingEvents } from '../tracking/events';

export type MailKind = 'request' | 'invoice' | 'approved' | 'paid';

/** The second is for the moment between a move and its log entry, from which the undo is timed. */
export const whenFinal = (movedAt: number) => movedAt + limits.undoMinutes * MINUTE + SECOND;

export function nextReminder(askedAt: number, now: number): number | null {
  return REMINDER_DAYS.map((days) => askedAt + days * DAY).find((due) => due > now) ?? null;
}

const ASKING = [trackingEvents.request.kind, trackingEvents.turn_down.kind];

/** An imported case's client never gave this portal their address. */
async function cameByForm({ tx, before }: CaseChange): Promise<boolean> {
  const submission = tx.selectFrom('case_events').select('id').where('case_id', '=', before.id);
  return (await submission.where('kind', '=', 'submission').executeTakeFirst()) !== undefined;
}

async function plan(change: CaseChange, kind: MailKind, due_at: number | null, caused_at = change.actor.writer.now()) {
  if (!(await cameByForm(change))) return;
  const times = { caused_at, due_at };
  await change.tx
    .insertInto('automatic_mails')
    .values({ case_id: change.before.id, kind, ...times })
    .onConflict((conflict) => conflict.columns(['case_id', 'kind']).doUpdateSet(times))
    .execute();
}

const rankOf = (stage: Stage) => (stages as readonly Stage[]).indexOf(stage);

async function planStageMail(change: CaseChange): Promise<void> {
  const { tx, before, after, move, actor } = change;
  const { stage } = statuses[after.status];
  if ((stage !== 'approved' && stage !== 'paid') || stage === statuses[before.status].stage) return;
  const due_at = whenFinal(actor.writer.now());
  const reachedBefore = statuses[before.cancelled_from ?? before.status].stage;
  if (move !== 'undo' && rankOf(reachedBefore) < rankOf(stage)) return plan(change, stage, due_at);
  // A return to a stage is no news. It only revives a mail that was planned when the case first got there.
  await tx
    .updateTable('automatic_mails')
    .set({ due_at })
    .where((eb) => eb.and({ case_id: before.id, kind: stage }))
    .execute();
}

/** Counted from the same time of day on the due date, so that no reminder comes at midnight. */
async function planInvoiceReminders(change: CaseChange): Promise<void> {
  const { writer } = change.actor;
  const invoice = change.entries.find(({ kind }) => kind === billingEvents.invoice.kind);
  if (!invoice) return;
  const dueAt = writer.now() + daysBetween(today(writer), String(invoice.details?.day)) * DAY;
  await plan(change, 'invoice', nextReminder(dueAt, dueAt), dueAt);
}

/** Only a change plans a mail, so nothing goes out for what a case already held. */
export async function planMails(change: CaseChange): Promise<void> {
  await planStageMail(change);
  await planInvoiceReminders(change);
  const now = change.actor.writer.now();
  if (change.entries.some(({ kind }) => ASKING.includes(kind))) await plan(change, 'request', nextReminder(now, now));
}
