import { z } from 'zod';
import { employerTypes } from '../../../domain/application/choices';
import { bases } from '../../../domain/desk/estimate';
import { deskLimits } from '../../../domain/desk/forms';
import { rateTypes } from '../../../domain/desk/loan-sums';
import { data, money, rate } from '../../answers';
import type { EndpointTable } from '../../endpoint';
import { changesCase, staff } from '../../endpoint';
import { entries, flag, idParam, rowsOf, version } from '../../inputs';
import { changesProspect } from '../applicant/prospects';

const debt = z.object({
  name: z.string().nullable(),
  instalment: money,
  balance: money.nullable(),
  /** From salary. */
  is_deducted: z.boolean(),
  /** With this loan. */
  settle: z.boolean(),
});

export const affordability = z.object({
  net_income: money,
  gross_income: money.nullable(),
  employer_type: z.enum(employerTypes).nullable(),
  /** The sum of the debts, those to settle too. */
  commitments: money,
  debts: z.array(debt),
  wanted_amount: money,
  rate,
  rate_type: z.enum(rateTypes),
  months: z.int(),
  ceiling: z.int(),
  basis: z.enum(bases),
  estimate: z.object({
    instalment: money,
    effective_rate: rate,
    /** What is held against the ceiling, on its basis. */
    debt_service_ratio: rate,
    within_ceiling: z.boolean(),
    most_to_borrow: money,
    /** Where it settles debts: the amount wanted, less their balances. */
    cash_left: money.optional(),
    /** For a civil servant's estimate on net pay: the most within the usual cap on payroll deductions. */
    most_by_payroll: money.optional(),
  }),
});

export type Affordability = z.infer<typeof affordability>;

const debtEntries = {
  ...entries('name', 'instalment', 'balance'),
  is_deducted: flag.nullish(),
  settle: flag.nullish(),
};

const figuresBody = z.object({
  ...entries('net_income', 'gross_income', 'employer_type', 'commitments', 'wanted_amount'),
  ...entries('rate', 'rate_type', 'months', 'ceiling', 'basis'),
  debts: rowsOf(debtEntries, deskLimits.debts, 'debts'),
  version,
});

const onFigures = { ...changesCase, feature: 'desk', body: figuresBody } as const;

export const affordabilityEndpoints = {
  'PUT /loans/{id}/affordability': { ...onFigures, summary: "Replace the figures behind a case's estimate" },
  'PATCH /loans/{id}/affordability': { ...onFigures, summary: 'Change some of them. What is left out stays' },
  'GET /prospects/{id}/affordability': {
    summary: "A prospect's estimate. Without an IC, it has their age in years",
    access: staff,
    feature: 'prospects',
    params: idParam,
    answer: data(z.object({ affordability: affordability.nullable(), age: z.int().nullable(), version: z.int() })),
  },
  'PATCH /prospects/{id}/affordability': {
    ...changesProspect,
    summary: "Change the figures behind a prospect's estimate. What is left out stays",
    body: figuresBody.extend(entries('age')),
  },
} as const satisfies EndpointTable;
