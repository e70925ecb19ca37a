import { z } from 'zod';
import { rateTypes } from '../../../domain/desk/loan-sums';
import { offerAnswers, outcomeKeys } from '../../../domain/desk/outcomes';
import { day, money, rate } from '../../answers';
import type { EndpointTable } from '../../endpoint';
import { changesCase } from '../../endpoint';
import { entries, id, version, versionQuery } from '../../inputs';

export const submission = z.object({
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

const bankEntries = entries(
  ...(['bank', 'submitted_on', 'reference', 'amount_asked'] as const),
  ...(['offer_rate', 'offer_rate_type', 'offer_months'] as const),
);

/** What a change of status may say about a bank: either which submission was answered, or a new one. */
export const bankMomentEntries = { submission_id: id.nullish(), ...bankEntries };

const submissionBody = z.object({
  ...bankEntries,
  ...entries('outcome', 'decided_on', 'reason', 'offer_amount', 'offer_answer'),
  version,
});

const onCase = { ...changesCase, feature: 'desk' } as const;
const onSubmission = { ...onCase, params: z.object({ id, submission: id }) };

export const bankEndpoints = {
  'POST /loans/{id}/submissions': {
    ...onCase,
    summary: 'Record a submission to a bank. The status and the approved amount follow',
    body: submissionBody,
  },
  'PUT /loans/{id}/submissions/{submission}': {
    ...onSubmission,
    summary: 'Replace a submission whole',
    body: submissionBody,
  },
  'PATCH /loans/{id}/submissions/{submission}': {
    ...onSubmission,
    summary: 'Change a submission, as when the bank answers. What is left out stays',
    body: submissionBody,
  },
  'DELETE /loans/{id}/submissions/{submission}': {
    ...onSubmission,
    summary: 'Remove a mistaken submission',
    query: versionQuery,
  },
} as const satisfies EndpointTable;

export type BankSubmission = z.infer<typeof submission>;
