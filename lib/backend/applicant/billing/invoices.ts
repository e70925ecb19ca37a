import { ApiError, invalidFields } from '@/lib/contract/errors';
import { addDays } from '@/lib/domain/calendar';
import { billingNumber } from '@/lib/domain/fees/billing';
import { invoiceForm, reasonForm } from '@/lib/domain/fees/billing-forms';
import { proportion } from '@/lib/domain/fees/shares';
import { taxWith } from '@/lib/domain/fees/tax';
import { formatSen, senToDecimal } from '@/lib/domain/money';
import { isPaidOut } from '@/lib/domain/pipeline';
import { asUser } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { changeCase } from '../../cases/core/change/change-case';
import { readForm } from '../../cases/core/read-form';
import type { Account } from '../../cases/fees/account';
import { agreedNews } from '../../cases/fees/terms';
import { readSettings } from '../../firm/business/settings';
import { type Operation, today } from '../../platform/context';
import { queueLinkMail } from '../tracking/mail';
import { type Books, booksOf, type Standing, sumLeft } from './books';
import { billingEvents, invoiceNews } from './events';
import { credit, type Issuer, issue, lenderOf, partyOf } from './issue';
import { invoiceMail } from './mails';

interface Choices {
  due_on?: string | null;
  bill_to?: string | null;
}

export async function issueInvoice(issuer: Issuer, books: Books & { account: Account }, choices: Choices = {}) {
  const { tx, after, actor } = issuer;
  const { toInvoice, uninvoiced, account } = books;
  const { payer, rate_bp } = account.terms;
  const { bank_name, account_name, account_number, due_days } = await readSettings(tx);
  const isWholeShare = rate_bp && toInvoice.fee === account.agreed;
  return issue(issuer, {
    kind: 'invoice',
    amounts: toInvoice,
    payer,
    due_on: choices.due_on ?? addDays(today(actor.writer), due_days),
    printed: {
      account: { bank_name, account_name, account_number },
      paid_sen: toInvoice.fee + toInvoice.tax - uninvoiced.fee - uninvoiced.tax,
      ...(isWholeShare && { share: { rate_bp, approved_sen: after.approved_sen } }),
    },
    personal: await partyOf(tx, after, payer, choices.bill_to),
  });
}

export async function invoiceWhatIsLeft(change: CaseChange, books: Books & { account: Account }, choices?: Choices) {
  const { number, due_on, fee_sen, tax_sen } = await issueInvoice(change, books, choices);
  change.log(billingEvents.invoice, { details: { number, sen: fee_sen + tax_sen, day: due_on } });
}

export const createInvoice: Operation<'POST /loans/{id}/invoices'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version }, async (change) => {
    const { tx, before } = change;
    change.requireRight('edit_money');
    const choices = readForm(invoiceForm(today(context)), body);
    const { account, ...books } = await booksOf(tx, before);
    // What is invoiced must be the amount that was shown.
    change.reliesOn({ ...agreedNews(account), write_off: 'The write-off has been changed meanwhile' });
    change.touch(invoiceNews);
    if (!isPaidOut(before.status)) throw new ApiError('conflict', 'The fee is invoiced once the loan is disbursed');
    if (!account?.agreed)
      throw new ApiError(
        'invalid',
        'There is no fee to invoice. Please set the fee, and for a percentage the approved amount',
      );
    if (books.toInvoice.fee <= 0)
      throw new ApiError('conflict', 'All of the fee has already been invoiced or written off');
    const total = books.toInvoice.fee + books.toInvoice.tax;
    if (body.total !== undefined && body.total !== senToDecimal(total)) {
      throw new ApiError('conflict', `The total has meanwhile become ${formatSen(total)}`);
    }
    if (account.terms.payer === 'lender' && !choices.bill_to && !(await lenderOf(tx, id))) {
      throw invalidFields({ bill_to: 'Please name the lender that pays the fee' });
    }

    await invoiceWhatIsLeft(change, { ...books, account }, choices);
    if (before.status === 'loan_disbursed') {
      const status = account.balance > 0 ? 'in_process_of_fees_collection' : 'fees_collected';
      change.moveTo({ status, cancelledFrom: null }, 'step');
    }
    if (account.terms.payer === 'client' && account.balance > 0) await queueLinkMail(change, invoiceMail);
  });

export const cancelInvoice: Operation<'POST /loans/{id}/invoices/{invoice}/credit'> = (context, { params, body }) =>
  changeCase(asUser(context), params, async (change) => {
    change.requireRight('edit_money');
    const { reason } = readForm(reasonForm, body);
    const invoice = (await booksOf(change.tx, change.before)).invoices.find(({ id }) => id === params.invoice);
    if (!invoice) throw new ApiError('not_found', 'There is no such invoice');
    if (invoice.left.fee === 0) throw new ApiError('conflict', 'This invoice has already been cancelled');
    change.touch(invoiceNews);
    await credit(change, [invoice], { fee: invoice.left.fee, cause: 'cancelled', reason });
    change.log(billingEvents.invoice_cancelled, { details: { number: invoice.number }, comment: reason });
  });

/** Before the payout nothing is owed, so an unpaid invoice would stand in the books and nowhere else. */
export async function keepInvoicedPaidOut({ tx, before, after }: CaseChange): Promise<void> {
  if (!isPaidOut(before.status) || isPaidOut(after.status)) return;
  const { oldestUnpaid } = await booksOf(tx, after);
  if (!oldestUnpaid) return;
  throw invalidFields({
    status: `${billingNumber(oldestUnpaid)} is unpaid. Please cancel that invoice on the desk first`,
  });
}

/** No invoice stands for more than the fee now is, or against someone who no longer pays it. */
export async function creditOvercharge(change: CaseChange): Promise<void> {
  const { account, invoices, toInvoice, due } = await booksOf(change.tx, change.after);
  const misaddressed = invoices.filter(({ payer, left }) => left.fee > 0 && payer !== account?.terms.payer);
  if (misaddressed.length > 0)
    return credit(change, misaddressed, { fee: sumLeft(misaddressed).fee, cause: 'payer_changed' });
  if (toInvoice.fee >= 0) return;
  // The unpaid part goes first, with exactly its tax, so that no sen of tax is left due.
  const taxOfPart = (fee: number, { left }: Standing) =>
    taxWith(fee, [due]) + proportion(left.tax, Math.max(0, fee - due.fee), left.fee);
  const cause = change.parts.has('write_off') ? 'write_off' : 'fee_changed';
  await credit(change, invoices, { fee: -toInvoice.fee, cause, taxOfPart });
}
