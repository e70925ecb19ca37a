import { isPaidOut } from '@/lib/domain/pipeline';
import { statusKeys } from '@/lib/domain/statuses';
import type { CaseChange } from '../../cases/core/change/case-change';
import type { StoredCase } from '../../cases/core/tables';
import type { Db } from '../../platform/database/database';
import { booksOf } from './books';

export const PAID_OUT = statusKeys.filter(isPaidOut);

/** When the case last came to be paid out, as a column of `cases`. An imported one has no such entry in its log. */
export const selectPaidOut = (db: Db) =>
  db.selectFrom('cases').select((eb) => {
    const arrival = eb
      .selectFrom('case_events as event')
      .select(({ fn }) => fn.max('event.created_at').as('at'))
      .whereRef('event.case_id', '=', 'cases.id')
      .where('event.status', 'in', PAID_OUT)
      .where('event.from_status', 'not in', PAID_OUT);
    return eb.fn.coalesce(arrival, 'cases.status_since').as('paid_out_at');
  });

export async function storeReceivable(tx: Db, stored: StoredCase, paidOutAt?: number): Promise<void> {
  const books = isPaidOut(stored.status) ? await booksOf(tx, stored) : undefined;
  if (!books?.account || books.account.balance <= 0) {
    await tx.deleteFrom('receivables').where('case_id', '=', stored.id).execute();
    return;
  }
  const row = {
    balance_sen: books.account.balance,
    uninvoiced_sen: books.uninvoiced.fee,
    invoiced_tax_sen: books.due.tax,
    due_on: books.oldestUnpaid?.due_on ?? null,
  };
  const paid_out_at =
    paidOutAt ?? (await selectPaidOut(tx).where('id', '=', stored.id).executeTakeFirstOrThrow()).paid_out_at;
  await tx
    .insertInto('receivables')
    .values({ case_id: stored.id, ...row, paid_out_at })
    .onConflict((conflict) => conflict.column('case_id').doUpdateSet(row))
    .execute();
}

const COUNTING = ['status', 'fee_sen', 'agreed_fee', 'write_off', 'invoices'];

export async function followReceivable({ tx, before, after, parts }: CaseChange): Promise<void> {
  const wasPaidOut = isPaidOut(before.status);
  if (!(wasPaidOut || isPaidOut(after.status)) || !COUNTING.some((part) => parts.has(part))) return;
  // This change is not in the log yet.
  await storeReceivable(tx, after, wasPaidOut ? undefined : after.status_since);
}
