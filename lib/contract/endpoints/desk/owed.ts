import { z } from 'zod';
import { ageKeys } from '../../../domain/fees/ages';
import { payers } from '../../../domain/fees/terms';
import { day, money, page } from '../../answers';
import { type EndpointTable, staff } from '../../endpoint';
import { id, idList, paging } from '../../inputs';

const owed = z.object({
  /** The case's. */
  id: z.int(),
  customer_name: z.string().nullable(),
  status: z.string(),
  lead_name: z.string(),
  payer: z.enum(payers),
  /** The agreed fee less payments and write-offs, without tax. */
  balance: money,
  tax: money,
  paid_out_on: day,
  days: z.int(),
  /** Of the oldest unpaid invoice. Null where none is. */
  due_on: day.nullable(),
});

export type OwedRow = z.infer<typeof owed>;

const sum = z.object({ cases: z.int(), balance: money, tax: money });

const totals = sum.extend({ ages: z.record(z.enum(ageKeys), sum) });

export type OwedTotals = z.infer<typeof totals>;

export const owedEndpoints = {
  'GET /owed': {
    summary:
      "The paid-out cases in the caller's sight whose fee is not settled, longest first. The totals cover every age",
    access: staff,
    feature: 'billing',
    query: z.object({
      ...paging,
      age: z.enum(ageKeys, `This must be one of ${ageKeys.join(', ')}`).optional(),
      branch: idList.optional(),
      /** The lead or the assignee. */
      assignee: id.optional(),
    }),
    answer: page(owed).extend({ totals }),
  },
} as const satisfies EndpointTable;
