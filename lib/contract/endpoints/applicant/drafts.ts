import { z } from 'zod';
import { perField, steps } from '../../../domain/application/fields';
import { documentTypes } from '../../../domain/documents';
import { languages } from '../../../domain/language';
import { limits } from '../../../domain/limits';
import { problemTexts } from '../../../domain/problems';
import { data, done, instant, page } from '../../answers';
import { adds, type EndpointTable, edits, givesSecret, guarded, staff } from '../../endpoint';
import { flag, id, idParam, language, line, paging, token, version, versionQuery } from '../../inputs';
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

export const unfinished = z.object({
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

/** What became of a draft that this device held. */
const sentDraft = z.object({ draft_id: z.int(), id: z.int(), tracking_url: z.string().optional() });

export type SentDraft = z.infer<typeof sentDraft>;

const heldDraft = z.object({ data: draft.nullable(), sent: sentDraft.optional() });

export type HeldDraft = z.infer<typeof heldDraft>;

const fileUrl = z.string().max(4000);
const mostFiles = limits.filesPerType * documentTypes.length;

/** The `for` of a prospect's link. One that means nothing is ignored. */
export const prospectToken = line(200).optional();

const ofDraft = {
  id: id.optional(),
  referral: referralCode,
  prospect: prospectToken,
  consent: z.literal(true, problemTexts.consent_required),
  notice_version: id.optional(),
  entries,
  step: z.enum(steps, 'This must be a step of the form'),
  language,
};

const applicant = { access: 'public', feature: 'drafts' } as const;
const ofLink = z.object({ ref: referralCode });

export const draftEndpoints = {
  'GET /draft': {
    ...applicant,
    summary:
      'The draft that this device has for a shared link, or null. `sent` names the case that its last one, or the one with `id`, became',
    query: ofLink.extend({ id: id.optional() }),
    answer: heldDraft,
  },
  'PUT /draft': {
    ...guarded,
    ...applicant,
    summary: "Replace this device's draft. 409 if it has a later `revision`, or if the draft with this `id` is gone",
    body: z.object({ ...ofDraft, ...documentUrls, revision: id }),
    answer: data(z.object({ id: z.int() })),
  },
  'PATCH /draft': {
    ...edits,
    ...applicant,
    summary:
      "Change this device's draft, or start one. An entry that was saved after `version`, a `revision`, stays. Answers as GET does",
    body: z.object({
      ...ofDraft,
      version,
      added: z
        .array(z.object({ type: z.enum(documentTypes), url: fileUrl }))
        .max(mostFiles)
        .default([]),
      removed: z.array(fileUrl).max(mostFiles).default([]),
    }),
    answer: heldDraft,
  },
  'DELETE /draft': {
    ...edits,
    ...applicant,
    summary: "Delete this device's draft, with its files and links. 409 if it is not the one with `id`, or is newer",
    query: ofLink.extend({ id: id.optional(), ...versionQuery.shape }),
    answer: done,
  },
  'POST /draft/links': {
    ...givesSecret,
    ...applicant,
    summary: "Make a private link that opens this device's draft on another",
    query: ofLink,
    answer: data(z.object({ url: z.string(), expires_at: instant })),
  },
  'GET /draft/links/{token}': {
    ...applicant,
    summary: "Check a draft's private link",
    params: z.object({ token }),
    answer: data(
      z.object({
        advisor_name: z.string(),
        advisor_phone: z.string().optional(),
        language: z.enum(languages),
        /** Set when opening it would displace another draft on this device: the code under which that one opens. */
        displaces: z.string().optional(),
      }),
    ),
  },
  'POST /draft/links/{token}/open': {
    ...guarded,
    ...applicant,
    summary: 'Give this device the draft of a private link. With `displace=0`, 409 if it holds another',
    params: z.object({ token }),
    query: z.object({ displace: flag.default(true) }),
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
    ...adds,
    summary: 'Note that the lead has reminded the applicant',
    access: staff,
    feature: 'drafts',
    params: idParam,
    answer: done,
  },
} as const satisfies EndpointTable;
