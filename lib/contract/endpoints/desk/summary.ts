import { z } from 'zod';
import { data, instant, money } from '../../answers';
import { type EndpointTable, staff } from '../../endpoint';
import { idParam } from '../../inputs';
import { billing } from '../applicant/billing';
import { signing } from '../applicant/signing';
import { submission } from '../cases/banks';
import { feeAccount } from '../cases/fees';
import { affordability } from './affordability';
import { followUp } from './follow-ups';

const desk = z.object({
  /** The case's. */
  version: z.int(),
  /** Oldest first, like the payments. */
  submissions: z.array(submission),
  affordability: affordability.nullable(),
  fees: feeAccount,
  /** With the features of these names. */
  signing: signing.optional(),
  billing: billing.optional(),
  follow_up: followUp.nullable(),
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

export const deskEndpoints = {
  'GET /loans/{id}/desk': {
    access: staff,
    feature: 'desk',
    params: idParam,
    summary: "A case's bank submissions, affordability, agreements, fees, billing, follow-up and earlier cases",
    answer: data(desk),
  },
} as const satisfies EndpointTable;
