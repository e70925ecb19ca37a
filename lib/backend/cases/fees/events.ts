import { amountIn, dayIn, defineEvents } from '../core/events';
import { termsIn } from './terms';

export const feeEvents = defineEvents({
  agreed_fee: {
    logged: (details) =>
      `Set the agreed fee to ${termsIn(details)}.${details.on_paper ? ' The client signed for that on paper.' : ''}`,
  },
  payment: {
    logged: (details) => `Recorded a payment of ${amountIn(details)}, paid on ${dayIn(details)}.`,
    news: (actor) => `${actor} recorded a payment`,
  },
  payment_reversed: {
    logged: (details) => `Cancelled the payment of ${amountIn(details)} from ${dayIn(details)}.`,
    news: (actor) => `${actor} cancelled a payment`,
  },
  write_off: {
    logged: (details) => `Wrote off ${amountIn(details)} of the fee.`,
    news: (actor) => `${actor} wrote off the balance of the fee`,
  },
  write_off_reversed: { logged: (details) => `Took back the write-off of ${amountIn(details)}.` },
});
