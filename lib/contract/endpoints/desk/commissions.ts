import { z } from 'zod';
import { commissionParts } from '../../../domain/fees/commissions';
import { data, day, done, money, named, rate } from '../../answers';
import { type EndpointTable, edits, guarded, pdfFile, staff } from '../../endpoint';
import { entries, id, idParam, month, version, wholeNumber } from '../../inputs';

const part = z.enum(commissionParts);

const rates = z.object({
  defaults: z.record(part, rate),
  /** Everyone active, and whoever else has a rate of their own. Null follows the default. */
  people: z.array(named.extend({ branch_name: z.string(), rates: z.record(part, rate.nullable()) })),
  branches: z.array(named.extend({ manager_id: z.int().nullable(), managers: z.array(named) })),
  version: z.int(),
});

export type CommissionRates = z.infer<typeof rates>;

const yearSums = { total: money, paid: money, unpaid: money, unpaid_in_other_years: money };

const monthSum = { month: z.string(), total: money, paid_on: day.nullable() };

const earnings = named.extend({
  year: z.int(),
  ...yearSums,
  /** What the fees that are owed now would earn at today's rates. */
  expected: money,
  /** Newest first. */
  months: z.array(z.object(monthSum)),
});

export type Earnings = z.infer<typeof earnings>;

const statement = named.extend({
  ...monthSum,
  paid_by: z.string().nullable(),
  /** From January up to and with this month. */
  year_total: money,
  lines: z.array(
    z.object({
      id: z.int(),
      case_id: z.int(),
      /** Null where the caller does not see the case. */
      customer_name: z.string().nullable(),
      paid_on: day,
      part,
      percent: rate,
      /** Without tax. Both are negative where a payment was taken back. */
      fee: money,
      amount: money,
    }),
  ),
});

export type Statement = z.infer<typeof statement>;

const feature = 'commissions';
const setting = { ...edits, access: ['master'], feature, answer: done } as const;
const rateEntries = z.object({ ...entries(...commissionParts), version });
const yearQuery = z.object({ year: wholeNumber(2999, 'This must be a year').optional() });
const statementParams = z.object({ id, month });

export const commissionEndpoints = {
  'GET /commission-rates': {
    summary: "The default rates, each person's own, and each branch's named manager",
    access: ['master'],
    feature,
    answer: data(rates),
  },
  'PATCH /commission-rates': {
    ...setting,
    summary: 'Change the default percentages, for payments from now on',
    body: rateEntries,
  },
  'PATCH /commission-rates/users/{id}': {
    ...setting,
    summary: "Change a person's own percentages. Null follows the default",
    params: idParam,
    body: rateEntries,
  },
  'PUT /commission-rates/branches/{id}': {
    ...setting,
    summary: "Name the one manager who earns on a branch's cases, or nobody",
    params: idParam,
    body: z.object({ manager_id: id.nullable(), version }),
  },
  'GET /commissions': {
    summary:
      "A year's earnings of the caller, of a manager's branch, or for HQ of everyone. Only of those who have any",
    access: staff,
    feature,
    query: yearQuery,
    answer: data(z.object({ year: z.int(), ...yearSums, people: z.array(named.extend(yearSums)) })),
  },
  'GET /commissions/{id}': {
    summary: "One person's year, month by month",
    access: staff,
    feature,
    params: idParam,
    query: yearQuery,
    answer: data(earnings),
  },
  'GET /commissions/{id}/{month}': {
    summary: "One person's statement for a month",
    access: staff,
    feature,
    params: statementParams,
    answer: data(statement),
  },
  'GET /commissions/{id}/{month}/pdf': {
    summary: 'The same as a PDF, which names no client',
    access: staff,
    feature,
    params: statementParams,
    answer: pdfFile,
  },
  'POST /commissions/{id}/{month}/paid': {
    ...guarded,
    summary: 'Mark a statement paid, for good. If `total` is not its total by now, the answer is 409',
    access: ['master'],
    feature,
    params: statementParams,
    body: z.object({ total: z.string('This must be the total of the statement').pipe(money).optional() }),
    answer: done,
  },
} as const satisfies EndpointTable;
