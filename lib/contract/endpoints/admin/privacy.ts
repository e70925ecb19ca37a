import { z } from 'zod';
import { limits } from '../../../domain/limits';
import { privacyLimits } from '../../../domain/privacy';
import { data, done, instant, money } from '../../answers';
import type { EndpointTable } from '../../endpoint';
import { edits } from '../../endpoint';
import { idParam, line, version, versionQuery, wholeNumber } from '../../inputs';

const customerSummary = z.object({
  cases: z.array(
    z.object({ id: z.int(), customer_name: z.string().nullable(), status: z.string(), is_open: z.boolean() }),
  ),
  /** What else an erasure takes, in words: "3 documents". */
  held: z.array(z.string()),
  /** How many invoices, receipts, credit notes and signed agreements are among it. Left out where none are. */
  records: z.int().optional(),
  /** What is unpaid of their fees, without tax. Left out where nothing is. */
  owed: money.optional(),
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
  'GET /loans/{id}/export-records': {
    ...masterOnly,
    feature: 'billing',
    summary: 'Only their invoices, receipts, credit notes and signed agreements, which the law may make a firm keep',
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
  'GET /retention/records': {
    ...masterOnly,
    feature: 'billing',
    summary: 'How long retention spares invoices, receipts and signed agreements, and of how many erased cases it does',
    answer: data(z.object({ months: z.int(), case_count: z.int(), version: z.int() })),
  },
  'PUT /retention/records': {
    ...edits,
    ...masterOnly,
    feature: 'billing',
    summary: "Change that period, which counts from a case's last such record",
    body: z.object({ months, version }),
    answer: done,
  },
  'GET /retention/records/case': {
    ...masterOnly,
    feature: 'billing',
    summary: 'The latest erased case whose records are spared under an IC, or null',
    query: z.object({ ic: line(limits.search) }),
    answer: data(z.object({ id: z.int() }).nullable()),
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
