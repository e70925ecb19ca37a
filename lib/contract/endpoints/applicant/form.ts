import { z } from 'zod';
import { problemTexts } from '../../../domain/problems';
import { data } from '../../answers';
import type { EndpointTable } from '../../endpoint';
import { guarded } from '../../endpoint';
import { id, language } from '../../inputs';
import { documentUrls } from '../cases/documents';
import { applicationEntries } from '../cases/record';
import { prospectToken, referralCode } from './drafts';

export const formEndpoints = {
  'GET /verify-referral': {
    summary: 'Check the code of a shared link',
    access: 'public',
    query: z.object({ ref: referralCode }),
    answer: data(z.object({ advisor_name: z.string().nullable(), advisor_phone: z.string().optional() })),
  },
  'POST /loans': {
    ...guarded,
    summary: 'Submit an application. With an Idempotency-Key header, a repeat gives the same case',
    access: 'public',
    body: z.object({
      ...applicationEntries,
      ...documentUrls,
      referral: referralCode,
      prospect: prospectToken,
      consent: z.literal(true, problemTexts.consent_required),
      /** The privacy notice that the applicant read. The current one by default. */
      notice_version: id.optional(),
      /** In which the applicant is written to. English by default. */
      language: language.optional(),
      /** The caller filled in the form on their own link, and attests the client's consent. Needs `assisted_form`. */
      attested: z.boolean().optional(),
      /** The draft as the applicant saw it. 409 if it has changed since, or has already been sent. */
      draft: z.object({ id, version: z.int() }).optional(),
    }),
    answer: data(z.object({ id: z.int().nullable(), tracking_url: z.string().optional() })),
  },
} as const satisfies EndpointTable;
