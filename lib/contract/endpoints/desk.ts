import { z } from 'zod';
import { rateTypes } from '../../domain/desk/loan-sums';
import { offerAnswers, outcomeKeys } from '../../domain/desk/outcomes';
import { hqRoles } from '../../domain/roles';
import { data, done, instant, money } from '../answers';
import { type EndpointTable, staff } from '../endpoint';
import { dateRange, datesInOrder, id, idList, idParam } from '../inputs';
import { entry } from './applications';

const day = z.iso.date();

/** A year's rate in percent: `4.88`. */
const rate = z.string().regex(/^\d+\.\d{2}$/);

const submission = z.object({
  id: z.int(),
  bank: z.string(),
  submitted_on: day,
  reference: z.string().nullable(),
  amount_asked: money.nullable(),
  outcome: z.enum(outcomeKeys),
  decided_on: day.nullable(),
  reason: z.string().nullable(),
  offer_amount: money.nullable(),
  offer_rate: rate.nullable(),
  offer_rate_type: z.enum(rateTypes).nullable(),
  offer_months: z.int().nullable(),
  offer_instalment: money.nullable(),
  offer_effective_rate: rate.nullable(),
  offer_answer: z.enum(offerAnswers).nullable(),
});

const affordability = z.object({
  net_income: money,
  commitments: money,
  wanted_amount: money,
  rate,
  rate_type: z.enum(rateTypes),
  months: z.int(),
  ceiling: z.int(),
  estimate: z.object({
    instalment: money,
    effective_rate: rate,
    debt_service_ratio: rate,
    within_ceiling: z.boolean(),
    most_to_borrow: money,
  }),
});

const payment = z.object({
  id: z.int(),
  /** A correction is negative. */
  amount: money,
  paid_on: day,
  reference: z.string().nullable(),
  recorded_by: z.string().nullable(),
  is_reversed: z.boolean(),
});

const desk = z.object({
  /** Oldest first, like the payments. */
  submissions: z.array(submission),
  affordability: affordability.nullable(),
  fees: z.object({
    agreed: money.nullable(),
    collected: money,
    written_off: money,
    /** Negative when more was paid than agreed. */
    balance: money.nullable(),
    payments: z.array(payment),
  }),
  follow_up: z.object({ date: day, note: z.string().nullable(), set_by: z.string().nullable() }).nullable(),
  /** The latest that the caller may see, newest first. */
  earlier_cases: z.array(
    z.object({
      id: z.int(),
      status: z.string(),
      lead_name: z.string(),
      approved_loan_amount: money,
      created_at: instant,
    }),
  ),
});

export type Desk = z.infer<typeof desk>;

/** Only the shape of a form. Its rules are in `domain/desk/forms.ts`, and need today's date. */
const entries = <const Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, entry])) as Record<Name, typeof entry>;

const bankEntries = entries(
  ...(['bank', 'submitted_on', 'reference', 'amount_asked'] as const),
  ...(['offer_rate', 'offer_rate_type', 'offer_months'] as const),
);

/** What a change of status may say about a bank: either which submission was answered, or a new one. */
export const bankMomentEntries = { submission_id: id.nullish(), ...bankEntries };

const submissionBody = z.object({
  ...bankEntries,
  ...entries('outcome', 'decided_on', 'reason', 'offer_amount', 'offer_answer'),
});

const onCase = { access: staff, feature: 'desk', params: idParam, answer: done } as const;
const onSubmission = { ...onCase, params: z.object({ id, submission: id }) };

export const deskEndpoints = {
  'GET /loans/{id}/desk': {
    ...onCase,
    summary: "A case's bank submissions, affordability, fees, follow-up and earlier cases",
    answer: data(desk),
  },
  'POST /loans/{id}/submissions': {
    ...onCase,
    summary: 'Record a submission to a bank. The status follows where that is its next step',
    body: submissionBody,
  },
  'PUT /loans/{id}/submissions/{submission}': {
    ...onSubmission,
    summary: 'Replace a submission, as when the bank answers. An accepted offer fills the approved amount',
    body: submissionBody,
  },
  'DELETE /loans/{id}/submissions/{submission}': { ...onSubmission, summary: 'Remove a mistaken submission' },
  'PUT /loans/{id}/affordability': {
    ...onCase,
    summary: "Save the figures behind a case's estimate",
    body: z.object(entries('net_income', 'commitments', 'wanted_amount', 'rate', 'rate_type', 'months', 'ceiling')),
  },
  'PUT /loans/{id}/agreed-fee': { ...onCase, summary: 'Set the agreed fee', body: z.object(entries('amount')) },
  'POST /loans/{id}/payments': {
    ...onCase,
    summary: 'Record a payment. If `collected` is not the sum so far, the answer is 409, so a repeat counts once',
    body: z.object({ ...entries('amount', 'paid_on', 'reference'), collected: money.optional() }),
  },
  'DELETE /loans/{id}/payments/{payment}': {
    ...onCase,
    summary: 'Cancel a mistaken payment out, with a negative one on the same day',
    params: z.object({ id, payment: id }),
  },
  'POST /loans/{id}/write-off': {
    ...onCase,
    summary: 'Write the balance of the fee off',
    access: hqRoles,
    body: z.object(entries('reason')),
  },
  'DELETE /loans/{id}/write-off': { ...onCase, summary: 'Take a write-off back', access: hqRoles },
  'PUT /loans/{id}/follow-up': {
    ...onCase,
    summary: "Set a case's follow-up, of which the caller is reminded",
    body: z.object(entries('date', 'note')),
  },
  'DELETE /loans/{id}/follow-up': { ...onCase, summary: "Mark a case's follow-up as done" },
  'GET /payments/toExcel': {
    summary: 'The payments of a period, with totals by month, lead and branch, as payments.xlsx',
    access: [...hqRoles, 'manager'],
    feature: 'desk',
    query: z.object({ branch: idList.optional(), lead: id.optional(), ...dateRange }).check(datesInOrder),
    answer: { mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' },
  },
} as const satisfies EndpointTable;
