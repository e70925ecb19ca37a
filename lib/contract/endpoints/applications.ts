import { z } from 'zod';
import { perField } from '../../domain/application/fields';
import { languages } from '../../domain/language';
import { limits } from '../../domain/limits';
import { problemTexts } from '../../domain/problems';
import { data } from '../answers';
import type { EndpointTable } from '../endpoint';
import { id, line } from '../inputs';
import { documentUrls } from './documents';

export const entry = z.union([z.string(), z.number()], 'This must be text').nullish();

/** Only their shape. The rules are `parseFields`, which needs today's date and, in an edit, the stored values. */
export const applicationEntries = perField(() => entry);

export const language = z.enum(languages, 'This must be en, ms or zh');

export const referralCode = line(limits.name * 2).min(1, 'Referral link is missing');

export const applicationEndpoints = {
  'GET /verify-referral': {
    summary: 'Check the code of a shared link',
    access: 'public',
    query: z.object({ ref: referralCode }),
    answer: data(z.object({ advisor_name: z.string().nullable() })),
  },
  'POST /loans': {
    summary: 'Submit an application. With an Idempotency-Key header, a repeat gives the same case',
    access: 'public',
    body: z.object({
      ...applicationEntries,
      ...documentUrls,
      referral: referralCode,
      consent: z.literal(true, problemTexts.consent_required),
      /** The privacy notice that the applicant read. The current one by default. */
      notice_version: id.optional(),
      /** In which the applicant is written to. English by default. */
      language: language.optional(),
      /** The caller filled in the form on their own link, and attests the client's consent. Needs `assisted_form`. */
      attested: z.boolean().optional(),
    }),
    answer: data(z.object({ id: z.int().nullable(), tracking_url: z.string().optional() })),
  },
} as const satisfies EndpointTable;
