import { billingNumber } from '@/lib/domain/fees/billing';
import { amountIn, dayIn, defineEvents, type EventDetails } from '../../cases/core/events';

const invoiceIn = ({ number }: EventDetails) => billingNumber({ kind: 'invoice', number: Number(number) });

export const billingEvents = defineEvents({
  invoice: {
    logged: (details) => `Issued invoice ${invoiceIn(details)} for ${amountIn(details)}, due on ${dayIn(details)}.`,
    news: (actor) => `${actor} issued the invoice`,
  },
  invoice_cancelled: {
    logged: (details) => `Cancelled invoice ${invoiceIn(details)} with a credit note.`,
    news: (actor) => `${actor} cancelled an invoice`,
  },
  slip: { logged: () => 'The applicant sent a payment slip.', news: (actor) => `${actor} sent a payment slip` },
  slip_recorded: { logged: () => 'Confirmed a payment slip whose money was already recorded.' },
  slip_turned_down: { logged: () => 'Turned down a payment slip.' },
});

/** A case's invoices are one part of it. */
export const invoiceNews = { invoices: 'An invoice has meanwhile been issued or cancelled' };
