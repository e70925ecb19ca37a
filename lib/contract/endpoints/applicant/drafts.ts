import { z } from 'zod';
import { perField, steps } from '../../../domain/application/fields';
import { documentTypes } from '../../../domain/documents';
import { languages } from '../../../domain/language';
import { limits } from '../../../domain/limits';
import { problemTexts } from '../../../domain/problems';
import { data, done, instant, page } from '../../answers';
import { type EndpointTable, staff } from '../../endpoint';
import { id, idParam, language, line, paging, token } from '../../inputs';
import { documentUrls, storedFile } from '../cases/documents';

export const referralCode = line(limits.name * 2).min(1, 'Referral link is missing');

// Above every field's own limit, because a draft also holds what is not valid yet.
const LONGEST_ENTRY = 2000;

const typedEntry = z.string('This must be text').max(LONGEST_ENTRY, `Please use at most ${LONGEST_ENTRY} characters`);

const entries = z.object(perField(() => typedEntry.optional()));

const draft = z.object({
  id: z.int(),
  revision: z.int(),
  entries,
  files: z.array(storedFile.extend({ type: z.enum(documentTypes) })),
  step: z.enum(steps),
  language: z.enum(languages),
  notice_version: z.int(),
});

export type Draft = z.infer<typeof draft>;

const unfinished = z.object({
  id: z.int(),
  customer_name: z.string().nullable(),
  customer_phone: z.string().nullable(),
  step: z.enum(steps),
  language: z.enum(languages),
  /** The code under which the applicant's phone finds the draft. */
  referral: z.string(),
  nudged_at: instant.nullable(),
  updated_at: instant,
  expires_at: instant,
});

export type Unfinished = z.infer<typeof unfinished>;

const applicant = { access: 'public', feature: 'drafts' } as const;
const ofLink = z.object({ ref: referralCode });

export const draftEndpoints = {
  'GET /draft': {
    ...applicant,
    summary: 'The draft that this device has for a shared link, or null',
    query: ofLink,
    answer: data(draft.nullable()),
  },
  'PUT /draft': {
    ...applicant,
    summary: "Save this device's draft. 409 if it has a later `revision`, or if the draft with this `id` is gone",
    body: z.object({
      id: id.optional(),
      revision: id,
      referral: referralCode,
      consent: z.literal(true, problemTexts.consent_required),
      notice_version: id.optional(),
      entries,
      ...documentUrls,
      step: z.enum(steps, 'This must be a step of the form'),
      language,
    }),
    answer: data(z.object({ id: z.int() })),
  },
  'DELETE /draft': {
    ...applicant,
    summary: "Delete this device's draft, with its files and links",
    query: ofLink,
    answer: done,
  },
  'POST /draft/links': {
    ...applicant,
    summary: "Make a private link that opens this device's draft on another",
    query: ofLink,
    answer: data(z.object({ url: z.string(), expires_at: instant })),
  },
  'GET /draft/links/{token}': {
    ...applicant,
    summary: "Check a draft's private link",
    params: z.object({ token }),
    answer: data(z.object({ advisor_name: z.string(), language: z.enum(languages) })),
  },
  'POST /draft/links/{token}/open': {
    ...applicant,
    summary: 'Give this device the draft of a private link',
    params: z.object({ token }),
    answer: data(z.object({ referral: z.string() })),
  },
  'GET /drafts': {
    summary: "Who started on the caller's link and has not finished, newest first",
    access: staff,
    feature: 'drafts',
    query: z.object(paging),
    answer: page(unfinished),
  },
  'POST /drafts/{id}/nudge': {
    summary: 'Note that the lead has reminded the applicant',
    access: staff,
    feature: 'drafts',
    params: idParam,
    answer: done,
  },
} as const satisfies EndpointTable;
