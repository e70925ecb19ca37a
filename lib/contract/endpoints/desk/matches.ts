import { z } from 'zod';
import { obstacles } from '../../../domain/desk/lender-match';
import { rateTypes } from '../../../domain/desk/loan-sums';
import { outcomeKeys } from '../../../domain/desk/outcomes';
import { money, named, rate } from '../../answers';
import { type EndpointTable, staff } from '../../endpoint';
import { idParam } from '../../inputs';
import { contact } from '../cases/lenders';

const lenderMatch = named.extend({
  /** Whether it lends the amount wanted. Null where its rules or a fact about the client are lacking. */
  fits: z.boolean().nullable(),
  /** The first rule that stops the client or fact that is lacking, and all of them in words. */
  stopped_by: z.enum(obstacles).nullable(),
  reason: z.string().nullable(),
  most_to_borrow: money.nullable(),
  /** The loan nearest to the one that is wanted, to which the instalment and the cash belong. */
  amount: money.nullable(),
  instalment: money.nullable(),
  cash_left: money.nullable(),
  /** The client's term or its own longest, whichever is shorter. */
  months: z.int().nullable(),
  rate: rate.nullable(),
  rate_type: z.enum(rateTypes).nullable(),
  effective_rate: rate.nullable(),
  /** Of its latest answers to the whole firm. */
  approval_percent: z.number().nullable(),
  approved: z.int(),
  rejected: z.int(),
  /** How this case's latest submission to it stands. */
  outcome: z.enum(outcomeKeys).nullable(),
  contacts: z.array(contact),
  note: z.string().nullable(),
});

export type LenderMatch = z.infer<typeof lenderMatch>;

const matching = {
  access: staff,
  params: idParam,
  answer: z.object({ data: z.array(lenderMatch), notice: z.string() }),
};

export const matchEndpoints = {
  'GET /loans/{id}/lenders': {
    ...matching,
    summary: "An estimate of what each lender would lend, best first, from the case's affordability figures",
    feature: 'lenders',
  },
  'GET /prospects/{id}/lenders': { ...matching, summary: 'The same for a prospect', feature: 'prospects' },
} as const satisfies EndpointTable;
