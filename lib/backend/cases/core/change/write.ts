import { today } from '../../../platform/context';
import type { Db } from '../../../platform/database/database';
import { differing, raised } from '../../../platform/versions';
import { isEmpty } from '../changes';
import { isCoreEvent } from '../events';
import { moneyChanges } from '../money';
import { markRepeats } from '../repeat-clients';
import { searchTextOf } from '../search';
import type { Payment, StoredCase } from '../tables';
import { peopleOf } from '../tables';
import { type Tally, tallyCases, updateTotals } from '../tallies';
import type { Actor } from './actor';
import type { CaseChange, NewPayment } from './case-change';
import type { CaseEntry } from './entries';
import { writeEntries } from './entries';

declare module '../../../platform/context' {
  interface Feature {
    /** Writes what follows from a case as it has just been stored, and from the payment that came with it. */
    afterStoring?(change: CaseChange, payment: Payment | undefined): Promise<void>;
  }
}

const SEARCHED = ['customer_name', 'customer_id_card_no', 'customer_phone'];

async function writeRow({ tx, before, after, parts }: CaseChange): Promise<void> {
  const next = {
    ...after,
    ...(parts.size > 0 && raised(before, parts)),
    ...(SEARCHED.some((name) => parts.has(name)) && { search_text: searchTextOf(after) }),
  };
  const columns = differing(before, next).map((name) => [name, next[name]]);
  if (columns.length > 0)
    await tx.updateTable('cases').set(Object.fromEntries(columns)).where('id', '=', before.id).execute();
}

export function paymentRow({ writer, userId }: Actor, stored: StoredCase, payment: NewPayment) {
  const usual = { ...peopleOf(stored), paid_on: today(writer) };
  return { ...usual, ...payment, case_id: stored.id, user_id: userId, created_at: writer.now() };
}

/** The log tells of every move and every amount, whichever write caused it. */
function entriesOf({ before, after, move, payment, effects, entries: [first, ...others] }: CaseChange): CaseEntry[] {
  const { approved_loan_amount, fee_collected } = moneyChanges(before, after);
  // A feature's entry about a payment names its amount itself. The undo of a move needs it all the same.
  const isNamed = payment && first?.details && !move;
  const money = {
    ...(approved_loan_amount && { approved_loan_amount }),
    ...(fee_collected && !isNamed && { fee_collected }),
  };
  if (!move) return first || !isEmpty(money) ? [{ kind: 'edit', ...first, money, effects }, ...others] : [];
  const left = { from_status: before.status, from_cancelled_from: before.cancelled_from };
  const cause = first && !isCoreEvent(first.kind) ? first.kind : undefined;
  const undone = { since: before.status_since };
  return [{ ...first, kind: 'status', cause, move, ...left, money, effects, before: undone }, ...others];
}

/** `tallied` is what the cases added to the totals before anything was changed. */
export async function writeChanges(actor: Actor, tx: Db, changes: CaseChange[], tallied: Tally[]): Promise<void> {
  for (const change of changes) {
    await writeRow(change);
    const { before, after, payment, parts } = change;
    const booked =
      payment &&
      (await tx
        .insertInto('fee_payments')
        .values(paymentRow(actor, after, payment))
        .returningAll()
        .executeTakeFirst());
    for (const feature of actor.writer.features) await feature.afterStoring?.(change, booked);
    if (parts.has('customer_id_card_no'))
      await markRepeats(tx, [before.customer_id_card_no, after.customer_id_card_no]);
  }
  const logged = changes.flatMap((change) => entriesOf(change).map((entry) => ({ after: change.after, entry })));
  await writeEntries(actor, tx, logged);
  const changed = changes.map(({ after }) => after);
  updateTotals(tx, { removed: tallied, added: await tallyCases(actor.writer.features, tx, changed) });
}
