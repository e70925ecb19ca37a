import { parseAccountNumber } from '../account-number';
import { addDays, type CalendarDate } from '../calendar';
import { type DayRange, deskLimits, paymentForm } from '../desk/forms';
import { count, dayBetween, line, oneOf, optional, orElse, paragraph, parsedBy, percentage } from '../entries';
import { limits } from '../limits';
import { paymentMethods } from './billing';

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
