import { z } from 'zod';
import { sources } from '../../../domain/applicant/prospects';
import { milestones } from '../../../domain/statuses';
import { data, money, named } from '../../answers';
import { type EndpointTable, staff } from '../../endpoint';
import { overviewQuery } from '../cases/lists';

const reports = z.object({
  /** Oldest first. Cases count on the day of submission, and fees on the day they were paid. */
  months: z.array(z.object({ month: z.string(), cases: z.int(), fees: money })),
  funnel: z.array(
    z.object({
      stage: z.enum(milestones.map(({ id }) => id)),
      cases: z.int(),
      /** The mean, over the cases that stood in this stage and then moved on. */
      days: z.number().nullable(),
    }),
  ),
  banks: z.array(
    z.object({
      bank: z.string(),
      submissions: z.int(),
      approved: z.int(),
      rejected: z.int(),
      /** Of the submissions that the bank has decided. */
      approval_percent: z.number().nullable(),
    }),
  ),
  /** Leads, by the fees that were paid while they led these cases. */
  agents: z.array(named.extend({ cases: z.int(), approved: z.int(), approved_amount: money, fees: money })),
  /** Prospects, by the day on which they were saved. A source of null was not given. */
  sources: z
    .array(
      z.object({
        source: z.enum(sources).nullable(),
        prospects: z.int(),
        applied: z.int(),
        approved: z.int(),
        lost: z.int(),
        /** Applied, of all. */
        conversion_percent: z.number(),
      }),
    )
    .optional(),
});

export type Reports = z.infer<typeof reports>;

export const reportEndpoints = {
  'GET /reports': {
    summary: 'Months, funnel, banks and agents, over the cases that the overview counts, and prospects by source',
    access: staff,
    feature: 'reports',
    isSlow: true,
    query: overviewQuery,
    answer: data(reports),
  },
} as const satisfies EndpointTable;
