import { z } from 'zod';
import { prospectStates, sources } from '../../../domain/applicant/prospects';
import { data, day, done, instant, page } from '../../answers';
import { adds, type EndpointTable, edits, staff } from '../../endpoint';
import { entries, flag, id, idParam, paging, searchText, token, version, versionQuery } from '../../inputs';
import { unfinished } from './drafts';

const listed = {
  source: z.enum(sources).nullable(),
  callback_on: day.nullable(),
  note: z.string().nullable(),
  state: z.enum(prospectStates),
  lost_reason: z.string().nullable(),
  case_id: z.int().nullable(),
  lead_id: z.int(),
  lead_name: z.string(),
  link_sent_at: instant.nullable(),
  created_at: instant,
};

/** How far they have come in the form. Only their lead is told. */
const draft = unfinished.nullable();

const prospectRow = z.object({ id: z.int(), name: z.string(), phone: z.string(), ...listed, draft });

/** Someone who started on the caller's shared link, and is no prospect. Its id is like `draft-7`. */
const draftRow = z.object({
  id: z.string(),
  name: z.string().nullable(),
  phone: z.string().nullable(),
  state: z.literal('unfinished'),
  draft: unfinished,
});

const prospect = prospectRow.extend({
  version: z.int(),
  /** Opens the form with the name and the phone filled in. Null once they have applied, or while the lead is deactivated. */
  link: z.string().nullable(),
  /** Later cases that the caller sees: with this phone, or through this link under another name and phone. */
  possible_cases: z.array(
    z.object({ id: z.int(), customer_name: z.string().nullable(), by: z.enum(['phone', 'link']) }),
  ),
});

export type ProspectRow = z.infer<typeof prospectRow>;
export type DraftRow = z.infer<typeof draftRow>;
export type Prospect = z.infer<typeof prospect>;

const prospectBody = z.object({
  ...entries('name', 'phone', 'callback_on', 'note'),
  source: z.enum([...sources, ''], `This must be one of ${sources.join(', ')}`).nullish(),
  /** Without it, a phone that the firm already has gets 422 with the problem `duplicate_phone`. */
  allow_duplicate: flag.optional(),
});

const forStaff = { access: staff, feature: 'prospects' } as const;

export const changesProspect = { ...edits, ...forStaff, params: idParam, answer: done } as const;

export const prospectEndpoints = {
  'GET /prospects': {
    ...forStaff,
    summary: "The caller's prospects, newest first. Among the open ones stand their unfinished applications",
    query: z.object({
      state: z.enum(prospectStates, 'This must be open, lost or converted').default('open'),
      search: searchText.optional(),
      /** All that the caller may see: a manager their branch's, HQ the firm's. */
      team: flag.optional(),
      ...paging,
    }),
    answer: page(z.union([prospectRow, draftRow])),
  },
  'POST /prospects': {
    ...adds,
    ...forStaff,
    summary: 'Save a name and a phone. The caller is the lead',
    body: prospectBody,
    answer: data(z.object({ id: z.int() })),
  },
  'GET /prospects/{id}': { ...forStaff, summary: 'One prospect', params: idParam, answer: data(prospect) },
  'PATCH /prospects/{id}': {
    ...changesProspect,
    summary: 'Change a prospect. What is left out stays, and a new phone ends the link that was sent',
    body: prospectBody.extend({ version }),
  },
  'POST /prospects/{id}/link-sent': { ...changesProspect, ...adds, summary: 'Note that the link was sent' },
  'POST /prospects/{id}/lost': {
    ...changesProspect,
    summary: 'Mark a prospect as lost',
    body: z.object({ ...entries('reason'), version }),
  },
  'DELETE /prospects/{id}/lost': { ...changesProspect, summary: 'Take a lost prospect up again', query: versionQuery },
  'POST /prospects/{id}/case': {
    ...changesProspect,
    summary: 'Say which case a prospect became, where the application did not show it',
    body: z.object({ case_id: id, version }),
  },
  'GET /prospect-links/{token}': {
    summary: "What a prospect's link fills in. Send the token as `prospect` with the draft and the application",
    access: 'public',
    feature: 'prospects',
    params: z.object({ token }),
    answer: data(z.object({ customer_name: z.string(), customer_phone: z.string() })),
  },
} as const satisfies EndpointTable;
