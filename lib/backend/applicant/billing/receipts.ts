import { invalidFields } from '@/lib/contract/errors';
import { receiptForm } from '@/lib/domain/fees/billing-forms';
import { type LedgerMove, lastMoves } from '@/lib/domain/fees/ledger-moves';
import { proportion } from '@/lib/domain/fees/shares';
import { splitReceived, sumOf, taxWith } from '@/lib/domain/fees/tax';
import { formatSen } from '@/lib/domain/money';
import { asUser } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { changeCase } from '../../cases/core/change/change-case';
import { pastDaysOf, readForm } from '../../cases/core/read-form';
import type { Payment } from '../../cases/core/tables';
import { ledgerOf, takenBackAlready } from '../../cases/fees/ledger';
import { enterPayment } from '../../cases/fees/payments';
import type { Operation } from '../../platform/context';
import { queueLinkMail } from '../tracking/mail';
import { type Books, booksOf, type Standing, sumLeft } from './books';
import { invoiceNews } from './events';
import { credit, following, type Issuer, issue, partyOf } from './issue';
import { receiptMail } from './mails';
import { requireWaitingSlip } from './slips';
import { personalOf, printedOf } from './tables';

declare module '../../cases/core/change/case-change' {
  interface CaseChange {
    /** The tax that came with its payment, and the slip that showed it. */
    received?: { tax: number; slipId?: number };
  }
}

/** The usual question about an overpayment, in the amounts of the bank statement. */
function requireWithinBill({ account, payable }: Books, received: number): void {
  const { fee, tax } = sumOf(payable);
  if (!account || received <= fee + tax) return;
  const complaint = `Only ${formatSen(fee + tax)} is unpaid with the tax, and this is ${formatSen(received)}. Please check the amount`;
  throw invalidFields({ amount: complaint }, 'above_agreed_fee');
}

export const recordReceived: Operation<'POST /loans/{id}/receipts'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version }, async (change) => {
    if (body.slip) await requireWaitingSlip(change, body.slip);
    change.requireRight('edit_money');
    const { amount, ...payment } = readForm(receiptForm(pastDaysOf(context, change.before)), body);
    // An invoice fixes the tax that is in the amount.
    change.reliesOn(invoiceNews);
    const books = await booksOf(change.tx, change.before);
    const { fee, tax } = splitReceived(amount, books.payable);
    const isTaxed = sumOf(books.payable).tax > 0;
    await enterPayment(change, { ...payment, amount_sen: fee }, { above_agreed_fee: body.above_agreed_fee || isTaxed });
    if (isTaxed && !body.above_agreed_fee) requireWithinBill(books, amount);
    change.received = { tax, slipId: body.slip };
    if (body.slip) await queueLinkMail(change, receiptMail);
  });

/** A firm that only notes its fees gets no receipts, and no move that it did not ask for. */
export const getsReceipt = ({ method }: Partial<Payment>, books: Books) => Boolean(method) || books.invoiced.fee > 0;

/** `books` are those from before the payment. */
export async function issueReceipt(issuer: Issuer, books: Books, payment: Payment, givenTax?: number): Promise<void> {
  const { id, amount_sen: fee, paid_on, method, reference } = payment;
  const { account, oldestUnpaid: invoice } = books;
  const tax = givenTax ?? taxWith(fee, books.payable);
  const payer = account?.terms.payer ?? 'client';
  const owed = sumOf([books.due, books.uninvoiced]);
  const party = (invoice && personalOf(invoice)) ?? (await partyOf(issuer.tx, issuer.after, payer));
  await issue(issuer, {
    kind: 'receipt',
    payment_id: id,
    amounts: { fee, tax },
    payer,
    printed: {
      ...(invoice && following(invoice)),
      ...(account?.agreed && { left_sen: Math.max(0, owed.fee + owed.tax - fee - tax) }),
      paid_on,
      method,
    },
    personal: { ...party, reference },
  });
}

/** A credit note is never taken back, so what an undone correction gives back gets a receipt of its own. */
async function followMove(change: CaseChange, receipts: Standing[], { paymentId, before, after }: LedgerMove) {
  const [first] = receipts;
  if (!first) return;
  if (after < before) await credit(change, receipts, { fee: before - after, cause: 'payment_corrected' });
  else {
    const tax = Math.max(0, proportion(first.tax_sen, after, first.fee_sen) - sumLeft(receipts).tax);
    const printed = { ...printedOf(first), left_sen: undefined };
    const amounts = { fee: after - before, tax };
    await issue(change, {
      kind: 'receipt',
      payment_id: paymentId,
      amounts,
      payer: first.payer,
      printed,
      personal: personalOf(first),
    });
  }
  // A slip whose payment is gone waits to be confirmed rightly, or turned down.
  await change.tx
    .updateTable('payment_slips')
    .set({ state: after > 0 ? 'confirmed' : 'waiting' })
    .where((eb) => eb.and({ case_id: first.case_id, payment_id: paymentId }))
    .where('state', '<>', 'turned_down')
    .execute();
}

/** Whichever screen or call made the row, the receipts follow it. */
export async function followLedger(change: CaseChange, booked: Payment): Promise<void> {
  const { tx, before, received } = change;
  const books = await booksOf(tx, before);
  if (booked.amount_sen > 0 && booked.reverses_id === null) {
    if (getsReceipt(booked, books)) await issueReceipt(change, books, booked, received?.tax);
    if (!received?.slipId) return;
    const slip = tx.updateTable('payment_slips').where('id', '=', received.slipId);
    await slip.set({ state: 'confirmed', payment_id: booked.id }).execute();
    return;
  }
  const moves = lastMoves(await ledgerOf(tx, before.id));
  const isCancelling = booked.amount_sen < 0 && booked.reverses_id !== null;
  // The rest would come off a receipt that nobody meant.
  if (isCancelling && books.receipts.length > 0 && moves.some(({ paymentId }) => paymentId !== booked.reverses_id)) {
    throw takenBackAlready();
  }
  for (const move of moves) {
    await followMove(
      change,
      books.receipts.filter(({ payment_id }) => payment_id === move.paymentId),
      move,
    );
  }
}
