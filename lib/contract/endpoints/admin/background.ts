import { z } from 'zod';
import { limits } from '../../../domain/limits';
import { data, done, instant } from '../../answers';
import type { EndpointTable } from '../../endpoint';
import { adds, guarded } from '../../endpoint';
import { line } from '../../inputs';

const failure = z.object({
  kind: z.string(),
  /** The kind of work in words. */
  label: z.string(),
  /** Why the oldest one's latest attempt failed. It names nobody. */
  reason: z.string(),
  count: z.int(),
  /** Since when the oldest has waited. */
  since: instant,
  /** Otherwise it is still being tried. */
  is_given_up: z.boolean(),
  /** The first few: "case #12". */
  subjects: z.array(z.string()),
});

const report = z.object({
  /** By the server's clock. */
  now: instant,
  /** Set while irreversible work waits for someone to confirm that clock. */
  clock_leapt_from: instant.nullable(),
  failures: z.array(failure),
});

export type BackgroundReport = z.infer<typeof report>;

const shown = z.iso.datetime('This must be `now` from GET /background');

const oneFailure = z.object({ kind: line(limits.name), reason: line(limits.comment) });

const masterOnly = { access: ['master'], feature: 'background_work' } as const;

export const backgroundEndpoints = {
  'GET /background': { ...masterOnly, summary: 'The background work that is failing or held up', answer: data(report) },
  'POST /background/retry': {
    ...adds,
    ...masterOnly,
    summary: 'Try again now what waits of this kind, and what was given up for this reason',
    body: oneFailure,
    answer: done,
  },
  'POST /background/dismiss': {
    ...guarded,
    ...masterOnly,
    summary: 'Forget what had been given up for this reason by `now`',
    body: oneFailure.extend({ now: shown }),
    answer: done,
  },
  'POST /background/confirm-clock': {
    ...guarded,
    ...masterOnly,
    summary: "Confirm the server's clock after a leap. 409 if it is more than a day from `now`",
    body: z.object({ now: shown }),
    answer: done,
  },
} as const satisfies EndpointTable;
