import { addDays, type CalendarDate, earliestFilterDate, isCalendarDate } from '../calendar';
import {
  amount,
  count,
  dayBetween,
  line,
  oneOf,
  optional,
  orElse,
  paragraph,
  percentage,
  positiveAmount,
  type Rule,
} from '../entries';
import { limits } from '../limits';
import type { BankMoment } from '../statuses';
import { rateTypes } from './loan-sums';
import { offerAnswers, outcomeKeys } from './outcomes';

export const deskLimits = {
  months: 120,
  ratePercent: 50,
  line: 80,
  note: 500,
  submissions: 50,
  payments: 200,
  debts: 20,
  contacts: 10,
};

export interface DayRange {
  min: CalendarDate;
  max: CalendarDate;
}

/** A case may be entered long after its work began. The limit only catches a wrong year. */
export const pastDays = (submitted: CalendarDate, today: CalendarDate): DayRange => ({
  min: earliestFilterDate(submitted),
  max: today,
});

export const followUpDays = (today: CalendarDate): DayRange => ({ min: today, max: addDays(today, 366) });

const pastDay = ({ min, max }: DayRange) => orElse(dayBetween(min, max), max);
const rate = percentage(deskLimits.ratePercent);
const rateType = orElse(oneOf(rateTypes), 'reducing');
const months = count(deskLimits.months, 'months');
const reference = optional(line(deskLimits.line));

const bank = line(limits.lenderName, 'Please name the bank');

/** The entries that an offer, an estimate and a lender's rules share. */
export const termRules = {
  rate,
  rateType,
  months,
  ceiling: ((text) => count(100, 'percent')(text.replace(/(\.0+)? ?%?$/, ''))) satisfies Rule<number>,
  age: count(100, 'years', 18),
};

const sending = (days: DayRange) => ({
  submitted_on: pastDay(days),
  reference,
  amount_asked: optional(positiveAmount),
});

/** What does not apply to the outcome is ignored. */
const when = <Value>(applies: boolean, rule: Rule<Value>): Rule<Value | null> =>
  applies ? rule : () => ({ value: null });

const offerTermsWhen = (applies: boolean) => ({
  offer_rate: when(applies, optional(rate)),
  offer_rate_type: when(applies, rateType),
  offer_months: when(applies, optional(months)),
});

export function submissionForm(days: DayRange, entries: { outcome?: unknown; submitted_on?: unknown }) {
  const outcome = entries.outcome || 'pending';
  const sent = String(entries.submitted_on || days.max);
  const afterSending = { ...days, min: isCalendarDate(sent) && sent <= days.max ? sent : days.min };
  return {
    bank,
    ...sending(days),
    outcome: orElse(oneOf(outcomeKeys), 'pending'),
    decided_on: when(outcome !== 'pending', pastDay(afterSending)),
    reason: when(
      outcome === 'rejected' || outcome === 'withdrawn',
      outcome === 'rejected' ? paragraph(limits.comment, 'Please say why') : optional(paragraph(limits.comment)),
    ),
    offer_amount: when(outcome === 'approved', positiveAmount),
    ...offerTermsWhen(outcome === 'approved'),
    offer_answer: when(outcome === 'approved', orElse(oneOf(offerAnswers), 'undecided')),
  };
}

/** The entries of a submission that hold the bank's answer. They depend on each other, so they are checked together. */
export const answerNames = [
  ...(['outcome', 'decided_on', 'reason', 'offer_amount'] as const),
  ...(['offer_rate', 'offer_rate_type', 'offer_months', 'offer_answer'] as const),
];

/** Which entries an edit of these has to check. An answer that came with a status may lack what the desk asks for. */
export function checkedInSubmission(changed: string[]): string[] {
  const touchesAnswer = ['submitted_on', ...answerNames].some((name) => changed.includes(name));
  return touchesAnswer ? [...changed, ...answerNames] : changed;
}

/** What a change of status may bring along. The offer's amount is the approved amount, and the reason the comment. */
export function bankMomentForm(days: DayRange, moment: BankMoment) {
  const isOffer = moment === 'approved';
  return {
    bank: optional(bank),
    ...sending(days),
    approved_loan_amount: when(isOffer, optional(amount)),
    ...offerTermsWhen(isOffer),
  };
}

export const paymentForm = (days: DayRange) => ({ amount: positiveAmount, paid_on: pastDay(days), reference });

export const writeOffForm = { reason: paragraph(deskLimits.note, 'Please say why') };

export function followUpForm(today: CalendarDate) {
  const { min, max } = followUpDays(today);
  return { date: dayBetween(min, max), note: optional(paragraph(deskLimits.note)) };
}
