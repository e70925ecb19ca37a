import { z } from 'zod';
import { documentTypes } from '../../../domain/documents';
import { languages } from '../../../domain/language';
import { limits } from '../../../domain/limits';
import { problemTexts } from '../../../domain/problems';
import { needs, stages } from '../../../domain/statuses';
import { data, done, instant } from '../../answers';
import { adds, type EndpointTable, edits, givesSecret, guarded, staff } from '../../endpoint';
import { flag, id, idParam, language, line, paragraphs, token, version, versionQuery } from '../../inputs';
import { storedFile } from '../cases/documents';
import { ownTexts } from './messages';

const documentRequest = z.object({
  id: z.int(),
  type: z.enum(documentTypes),
  /** Written for the applicant: the note, or why a file was turned down. Several have a line each. */
  note: z.string().nullable(),
  /** The same one by one, each with the name of the file that it turned down. */
  notes: z.array(z.object({ text: z.string(), file_name: z.string().nullable() })),
  /** It asks for a file in place of one that was turned down. */
  again: z.boolean(),
  /** How many files have come for it. */
  received: z.int(),
  /** One, and one more for each further file that was turned down. The applicant may still put them all into one. */
  expected: z.int(),
  answered_at: instant.nullable(),
  created_at: instant,
});

export type DocumentRequest = z.infer<typeof documentRequest>;

const stage = z.enum([...stages, 'closed']);

const tracking = z.object({
  id: z.int(),
  stage,
  need: z.enum(needs),
  advisor_name: z.string(),
  advisor_phone: z.string().optional(),
  language: z.enum(languages),
  requests: z.array(documentRequest),
  /** Set where there is one to open with the IC. */
  agreement: z.enum(['to_sign', 'signed']).optional(),
  /** The same for the bill. `checking` has a payment slip that staff have yet to confirm. */
  bill: z.enum(['due', 'checking', 'settled']).optional(),
});

export type Tracking = z.infer<typeof tracking>;

const link = z.object({ url: z.string(), language: z.enum(languages) });

export type TrackingLink = z.infer<typeof link>;

const note = paragraphs(limits.requestNote);
const NO_TYPE = 'Please choose at least one document';

/** From `POST /tracking/{token}/pass`. */
export const passQuery = z.object({ pass: token });

const applicant = { access: 'public', feature: 'tracking' } as const;
const onCase = { access: staff, feature: 'tracking', params: idParam } as const;

export const trackingEndpoints = {
  'GET /tracking/{token}': {
    ...applicant,
    summary: 'What an applicant is told of their case. A wrong, replaced or expired link is 404',
    params: z.object({ token }),
    answer: data(tracking),
  },
  'POST /tracking/{token}/pass': {
    ...givesSecret,
    ...applicant,
    feature: 'signing',
    summary: "For the client's IC, a pass that opens the agreement and the bill for an hour. Five wrong tries an hour",
    params: z.object({ token }),
    body: z.object({ ic: line(limits.search).min(1, problemTexts.required) }),
    answer: data(z.object({ pass: z.string() })),
  },
  'POST /tracking/{token}/requests/{id}': {
    ...adds,
    ...applicant,
    summary:
      'Answer a request with one file, which joins the case at once. The same file again counts once, and one that was turned down or is already on the case is refused',
    params: z.object({ token, id }),
    /** If the request has ended, the file answers the one that is open for this type. */
    query: z.object({ type: z.enum(documentTypes, 'This must be one of the document types').optional() }),
    upload: true,
    answer: storedFile,
  },
  'POST /loans/{id}/tracking-link': {
    ...edits,
    ...onCase,
    summary: "A case's tracking link, made if it has none. With `replace`, the old one stops working",
    body: z.object({ replace: z.boolean().optional(), language: language.optional(), version }),
    answer: data(
      link.extend({
        version: z.int(),
        /** With the feature `messages`: what a WhatsApp text is made from. `texts` are the master's, in this language. */
        wording: z.object({ stage, business_name: z.string(), texts: ownTexts }).optional(),
      }),
    ),
  },
  'GET /loans/{id}/requests': {
    ...onCase,
    summary: 'The requests for which the applicant can send files now, one for each type of document',
    /** `unchecked` are the types that the applicant has sent since staff last dealt with the case. */
    answer: data(z.array(documentRequest)).extend({ unchecked: z.array(z.enum(documentTypes)).optional() }),
  },
  'POST /loans/{id}/answers/checked': {
    ...edits,
    ...onCase,
    feature: 'today',
    summary: 'Say that what the applicant sent has been looked at, which takes it off Today',
    body: z.object({ version }),
    answer: done,
  },
  'POST /loans/{id}/requests': {
    ...edits,
    ...onCase,
    summary: 'Ask the applicant for documents. A type that is already asked for gets the new note',
    body: z.object({
      types: z.array(z.enum(documentTypes, 'This must be one of the document types'), NO_TYPE).min(1, NO_TYPE),
      note: note.nullish(),
      version,
    }),
    answer: done,
  },
  'DELETE /loans/{id}/requests/{request}': {
    ...edits,
    ...onCase,
    summary:
      'Withdraw a request that has no answer yet. The files that it turned down count again. With `rest`, stop asking for the rest of one that is partly answered',
    params: z.object({ id, request: id }),
    query: versionQuery.extend({ rest: flag.optional() }),
    answer: done,
  },
  'POST /loans/{id}/turn-down': {
    ...guarded,
    ...onCase,
    summary:
      "Turn down one of a case's files, and ask the applicant for another. It joins a request that waits for that type",
    body: z.object({ url: z.string('Please choose a file'), reason: note.min(1, 'Please say what is wrong with it') }),
    answer: done,
  },
} as const satisfies EndpointTable;
