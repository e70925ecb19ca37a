import type { Viewer } from '@/lib/domain/case-rights';
import { limits } from '@/lib/domain/limits';
import type { PipelinePosition } from '@/lib/domain/pipeline';
import { MINUTE } from '../../platform/durations';
import { restoreSubmissions } from '../banks/revisions';
import type { CaseChange } from '../core/change/case-change';
import { unpackChanges } from '../core/changes';
import type { CaseEvent } from '../core/log';
import { ledgerOf, reversePayment } from '../fees/ledger';

export interface Undo {
  to: PipelinePosition;
  until: number;
  event: CaseEvent;
  /** What was paid with the move, in sen. */
  paid: number;
}

/** Whoever changed the status may take that back for a while, if nothing followed. */
export function undoFor(viewer: Viewer, latest: CaseEvent | undefined, now: number): Undo | undefined {
  if (!latest?.from_status || latest.move === 'undo' || latest.user_id !== viewer.id) return undefined;
  const { cause, money } = unpackChanges(latest.changes);
  const paid = money?.fee_collected ? money.fee_collected.to - money.fee_collected.from : 0;
  // What moved the case by itself, such as an invoice, would stand all the same. Only a payment is taken back with it.
  if (cause && paid <= 0) return undefined;
  const until = latest.created_at + limits.undoMinutes * MINUTE;
  if (now > until) return undefined;
  return { to: { status: latest.from_status, cancelledFrom: latest.from_cancelled_from }, until, event: latest, paid };
}

/** Takes back the status with all that came with it: the submissions, the amount and the payment. */
export async function undoMove(change: CaseChange, { to, event }: Undo): Promise<void> {
  const { money = {}, before } = unpackChanges(event.changes);
  change.moveTo(to, 'undo', before?.since);
  change.set({ approved_sen: money.approved_loan_amount?.from });
  await restoreSubmissions(change, event.restores ? JSON.parse(event.restores) : (before?.submissions ?? []));
  // Nothing has followed, so the last payment is the one that came with the status.
  const ledger = money.fee_collected ? await ledgerOf(change.tx, change.before.id) : [];
  const payment = ledger.at(-1);
  if (payment) reversePayment(change, payment, ledger);
}
