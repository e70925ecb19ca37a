import { z } from 'zod';
import { paymentMethods } from '../../../domain/fees/billing';
import { payers } from '../../../domain/fees/terms';
import { hqRoles } from '../../../domain/roles';
import { day, money, rate } from '../../answers';
import type { EndpointTable } from '../../endpoint';
import { changesCase, guarded } from '../../endpoint';
import { dateRange, datesInOrder, entries, id, idList, version, versionQuery } from '../../inputs';

const payment = z.object({
  id: z.int(),
  /** A correction is negative. */
  amount: money,
  paid_on: day,
  reference: z.string().nullable(),
  recorded_by: z.string().nullable(),
  is_reversed: z.boolean(),
  /** Set where a correction has taken back some or all of it. The screens then offer no Cancel. */
  is_taken_back: z.literal(true).optional(),
  method: z.enum(paymentMethods).optional(),
});

/** One of `amount` and `percent` is null. */
export const feeTerms = z.object({ amount: money.nullable(), percent: rate.nullable(), payer: z.enum(payers) });

/** An `amount`, or a `percent` of the approved loan. */
export const termsEntries = entries('amount', 'percent', 'payer');

export const feeAccount = z.object({
  agreed: money.nullable(),
  /** Set where the fee is this share of the approved loan, and follows it. */
  percent: rate.optional(),
  /** Left out where the client pays. */
  payer: z.literal('lender').optional(),
  collected: money,
  written_off: money,
  /** Negative when more was paid than agreed. */
  balance: money.nullable(),
  payments: z.array(payment),
});

/** Whether more than the agreed fee may be booked. Left out, a payment is refused and a typed total is booked. */
export const aboveAgreedFee = z.boolean('This must be true or false').optional();

const onCase = { ...changesCase, feature: 'desk' } as const;

export const feeEndpoints = {
  'PUT /loans/{id}/agreed-fee': {
    ...onCase,
    summary: 'Set the agreed fee. Once the client has signed in the portal, other terms need `on_paper`',
    body: z.object({ ...termsEntries, on_paper: z.boolean('This must be true or false').optional(), version }),
  },
  'POST /loans/{id}/payments': {
    ...onCase,
    summary: 'Record a payment. If `collected` is not the sum so far, the answer is 409',
    body: z.object({
      ...entries('amount', 'paid_on', 'reference'),
      collected: money.optional(),
      above_agreed_fee: aboveAgreedFee,
      version,
    }),
  },
  'DELETE /loans/{id}/payments/{payment}': {
    ...onCase,
    summary: 'Cancel a mistaken payment out, with a negative one on the same day',
    ...guarded,
    params: z.object({ id, payment: id }),
  },
  'POST /loans/{id}/write-off': {
    ...onCase,
    summary: 'Write the balance of the fee off',
    access: hqRoles,
    body: z.object({ ...entries('reason'), version }),
  },
  'DELETE /loans/{id}/write-off': { ...onCase, summary: 'Take a write-off back', access: hqRoles, query: versionQuery },
  'GET /payments/toExcel': {
    summary: 'The payments of a period, with totals by month, lead and branch, as payments.xlsx',
    access: [...hqRoles, 'manager'],
    feature: 'desk',
    query: z.object({ branch: idList.optional(), lead: id.optional(), ...dateRange }).check(datesInOrder),
    answer: { mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' },
  },
} as const satisfies EndpointTable;

export type FeeAccount = z.infer<typeof feeAccount>;
