import { parseAccountNumber } from '../account-number';
import { addDays, type CalendarDate } from '../calendar';
import { type DayRange, deskLimits, paymentForm } from '../desk/forms';
import { count, dayBetween, line, oneOf, optional, orElse, paragraph, parsedBy, percentage } from '../entries';
import { limits } from '../limits';

export const billingKinds = ['invoice', 'receipt', 'credit_note'] as const;

export type BillingKind = (typeof billingKinds)[number];

export const billingLabels: Record<BillingKind, string> = {
  invoice: 'Invoice',
  receipt: 'Receipt',
  credit_note: 'Credit note',
};

const PREFIXES: Record<BillingKind, string> = { invoice: 'INV', receipt: 'RCT', credit_note: 'CN' };

/** `INV-000012`. */
export const billingNumber = ({ kind, number }: { kind: BillingKind; number: number }) =>
  `${PREFIXES[kind]}-${String(number).padStart(6, '0')}`;

export const paymentMethods = ['transfer', 'qr', 'cash', 'cheque', 'card', 'other'] as const;

export type PaymentMethod = (typeof paymentMethods)[number];

export const methodLabels: Record<PaymentMethod, string> = {
  transfer: 'Bank transfer',
  qr: 'QR payment',
  cash: 'Cash',
  cheque: 'Cheque',
  card: 'Card',
  other: 'Other',
};

/** Days since the payout, both ends included. */
export const ages = {
  '0-30': { label: 'Up to 30 days', upTo: 30 },
  '31-60': { label: '31 to 60 days', upTo: 60 },
  '61-90': { label: '61 to 90 days', upTo: 90 },
  '91-': { label: 'Over 90 days', upTo: Number.POSITIVE_INFINITY },
};

export type Age = keyof typeof ages;

export const ageKeys = Object.keys(ages) as [Age, ...Age[]];

const MOST_DAYS_TO_PAY = 180;
const MOST_TAX_PERCENT = 30;

export const dueDays = (today: CalendarDate): DayRange => ({ min: today, max: addDays(today, MOST_DAYS_TO_PAY) });

export function invoiceForm(today: CalendarDate) {
  const { min, max } = dueDays(today);
  return { due_on: optional(dayBetween(min, max)), bill_to: optional(line(limits.name)) };
}

export const receiptForm = (days: DayRange) => ({ ...paymentForm(days), method: oneOf(paymentMethods) });

export const reasonForm = { reason: paragraph(deskLimits.note, 'Please say why') };

export const billingSettingsForm = {
  bank_name: optional(line(deskLimits.line)),
  account_name: optional(line(limits.name)),
  account_number: optional(parsedBy(parseAccountNumber)),
  due_days: count(MOST_DAYS_TO_PAY, 'days', 0),
  tax_percent: orElse(percentage(MOST_TAX_PERCENT), 0),
  tax_number: optional(line(deskLimits.line)),
};
