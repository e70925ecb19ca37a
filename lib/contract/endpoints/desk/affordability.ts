import { z } from 'zod';
import { rateTypes } from '../../../domain/desk/loan-sums';
import { money, rate } from '../../answers';
import type { EndpointTable } from '../../endpoint';
import { changesCase } from '../../endpoint';
import { entries, version } from '../../inputs';

export const affordability = z.object({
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

const onFigures = {
  ...changesCase,
  feature: 'desk',
  body: z.object({
    ...entries('net_income', 'commitments', 'wanted_amount', 'rate', 'rate_type', 'months', 'ceiling'),
    version,
  }),
} as const;

export const affordabilityEndpoints = {
  'PUT /loans/{id}/affordability': { ...onFigures, summary: "Replace the figures behind a case's estimate" },
  'PATCH /loans/{id}/affordability': { ...onFigures, summary: 'Change some of them. What is left out stays' },
} as const satisfies EndpointTable;
