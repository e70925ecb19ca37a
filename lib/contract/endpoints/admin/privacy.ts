import { z } from 'zod';
import { privacyLimits } from '../../../domain/privacy';
import { data, done, instant } from '../../answers';
import type { EndpointTable } from '../../endpoint';
import { edits } from '../../endpoint';
import { idParam, version, versionQuery, wholeNumber } from '../../inputs';

const customerSummary = z.object({
  cases: z.array(
    z.object({ id: z.int(), customer_name: z.string().nullable(), status: z.string(), is_open: z.boolean() }),
  ),
  /** What else an erasure takes, in words: "3 documents". */
  held: z.array(z.string()),
  /** Rises when one of the cases changes, or another arrives. */
  version: z.int(),
});

export type CustomerSummary = z.infer<typeof customerSummary>;

const retentionPreview = z.object({
  case_count: z.int(),
  /** The first of them to go. */
  oldest: z.array(
    z.object({ id: z.int(), customer_name: z.string().nullable(), status: z.string(), closed_at: instant }),
  ),
});

export type RetentionPreview = z.infer<typeof retentionPreview>;

const { retentionMonths } = privacyLimits;
const months = wholeNumber(retentionMonths, `This must be from 1 to ${retentionMonths} months`);

const masterOnly = { access: ['master'], feature: 'erasure' } as const;

export const privacyEndpoints = {
  'GET /loans/{id}/customer': {
    ...masterOnly,
    summary: "What is held about this case's customer, over every case with that IC",
    params: idParam,
    answer: data(customerSummary),
  },
  'GET /loans/{id}/export-customer': {
    ...masterOnly,
    summary: 'All of that as a zip',
    params: idParam,
    answer: { mediaType: 'application/zip' },
  },
  'POST /loans/{id}/erase-customer': {
    ...edits,
    ...masterOnly,
    summary: 'Erase all of that, for good. Counts and sums stay. A repeat erases nothing more',
    params: idParam,
    query: versionQuery,
    answer: data(z.object({ case_ids: z.array(z.int()) })),
  },
  'GET /prospects/{id}/export': {
    ...masterOnly,
    feature: 'prospects',
    summary: 'What is held about a prospect, as a zip',
    params: idParam,
    answer: { mediaType: 'application/zip' },
  },
  'POST /prospects/{id}/erase': {
    ...edits,
    ...masterOnly,
    feature: 'prospects',
    summary: 'Erase a prospect and the form that they started, for good. The counts by source stay',
    params: idParam,
    query: versionQuery,
    answer: done,
  },
  'GET /retention': {
    ...masterOnly,
    summary: 'How long closed cases are kept. Null is for ever',
    answer: data(z.object({ months: z.int().nullable(), version: z.int() })),
  },
  'GET /retention/preview': {
    ...masterOnly,
    summary: 'What a period would erase today',
    query: z.object({ months }),
    answer: data(retentionPreview),
  },
  'PUT /retention': {
    ...edits,
    ...masterOnly,
    summary: 'Have cases erased, at night, once they have been closed for so long',
    body: z.object({ months: months.nullable(), version }),
    answer: done,
  },
} as const satisfies EndpointTable;
