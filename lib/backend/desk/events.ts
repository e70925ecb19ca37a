import { formatDate } from '@/lib/domain/calendar';
import { formatRinggit, senToDecimal } from '@/lib/domain/money';
import type { EventDetails, EventWording } from '../cases/event-wording';
import { type BankNews, describeBankNews } from './banks/news';

const amountIn = ({ sen }: EventDetails) => formatRinggit(senToDecimal(Number(sen)));
const dayIn = ({ day }: EventDetails) => formatDate(String(day));

export const deskEvents = {
  bank: {
    logged: (details) => describeBankNews(details as BankNews),
    news: (actor, details) => `${actor}: ${describeBankNews(details as BankNews)}`,
  },
  affordability: { logged: () => 'Saved an affordability estimate.' },
  agreed_fee: { logged: (details) => `Set the agreed fee to ${amountIn(details)}.` },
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
  follow_up: { logged: (details) => `Set a follow-up for ${dayIn(details)}.` },
  follow_up_due: { logged: () => 'The follow-up is due.', news: () => 'A follow-up is due' },
  follow_up_done: { logged: () => 'Marked the follow-up as done.' },
} satisfies Record<string, EventWording>;
