import { type BillingKind, billingNumber } from '@/lib/domain/fees/billing';
import { amountIn, dayIn, defineEvents, type EventDetails } from '../../cases/core/events';

const numberIn = (kind: BillingKind, { number }: EventDetails) => billingNumber({ kind, number: Number(number) });

export const billingEvents = defineEvents({
  invoice: {
    logged: (details) =>
      `Issued invoice ${numberIn('invoice', details)} for ${amountIn(details)}, due on ${dayIn(details)}.`,
    news: (actor) => `${actor} issued the invoice`,
  },
  invoice_cancelled: {
    logged: (details) => `Cancelled invoice ${numberIn('invoice', details)}.`,
    news: (actor) => `${actor} cancelled an invoice`,
  },
  receipt: { logged: (details) => `Issued receipt ${numberIn('receipt', details)} for ${amountIn(details)}.` },
  credit_note: {
    logged: (details) =>
      `Issued credit note ${numberIn('credit_note', details)} for ${amountIn(details)} on ${details.credits}.`,
  },
  slip: { logged: () => 'The applicant sent a payment slip.', news: (actor) => `${actor} sent a payment slip` },
  slip_recorded: { logged: () => 'Confirmed a payment slip whose money was already recorded.' },
  slip_turned_down: { logged: () => 'Turned down a payment slip.' },
});

/** A case's invoices are one part of it. */
export const invoiceNews = { invoices: 'An invoice has meanwhile been issued or cancelled' };
