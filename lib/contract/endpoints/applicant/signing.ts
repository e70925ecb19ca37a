import { z } from 'zod';
import { SIGNATURE_BOX } from '../../../domain/applicant/signature';
import { languages } from '../../../domain/language';
import { limits } from '../../../domain/limits';
import { cleanText } from '../../../domain/text';
import { data, done, instant, rate } from '../../answers';
import { changesCase, type EndpointTable, edits, guarded, pdfFile } from '../../endpoint';
import { id, idParam, language, line, token, version } from '../../inputs';
import { feeTerms, termsEntries } from '../cases/fees';
import { passQuery } from './tracking';

const textVersion = z.object({ id: z.int(), created_at: instant, published_by: z.string().nullable() });

const texts = z.object({ en: z.string(), ms: z.string(), zh: z.string().nullable() });

const agreement = z.object({
  id: z.int(),
  /** A `replaced` one was signed, and later terms have taken its place. A `void` one never was. */
  state: z.enum(['sent', 'signed', 'replaced', 'void']),
  terms: feeTerms,
  text_version: z.int(),
  sent_at: instant,
  opened_at: instant.nullable(),
  signed_at: instant.nullable(),
  /** The service tax that it was signed with. */
  tax_percent: rate.nullable(),
  witness_name: z.string().nullable(),
  /** Of the sealed PDF. */
  url: z.string().nullable(),
});

export type Agreement = z.infer<typeof agreement>;

/** Part of a case's desk. */
export const signing = z.object({
  /** False until the master has published a text. */
  is_on: z.boolean(),
  /** What a new agreement begins with: the case's own terms, or else the last that the firm sent. */
  suggested: feeTerms.nullable(),
  /** Newest first. */
  agreements: z.array(agreement),
});

export type Signing = z.infer<typeof signing>;

const reading = z.object({
  /** Not the one that was asked for, where the firm has no text in that. */
  language: z.enum(languages),
  fee: z.string(),
  payer: z.string(),
  text: z.string(),
  /** Sent back with the signature, so that nobody signs other words than they read. */
  fingerprint: z.string(),
});

const clientAgreements = z.object({
  client_name: z.string(),
  /** Set in a browser with a staff login. */
  witness_name: z.string().nullable(),
  to_sign: z.object({ id: z.int(), readings: z.record(z.enum(languages), reading) }).nullable(),
  /** Newest first. */
  signed: z.array(z.object({ id: z.int(), signed_on: z.iso.date(), is_replaced: z.boolean() })),
});

export type ClientAgreements = z.infer<typeof clientAgreements>;

const NO_DRAWING = `This must be a list of strokes, each a list of points within ${SIGNATURE_BOX.width} by ${SIGNATURE_BOX.height}`;
const within = (most: number) => z.int(NO_DRAWING).min(0, NO_DRAWING).max(most, NO_DRAWING);
const point = z.tuple([within(SIGNATURE_BOX.width), within(SIGNATURE_BOX.height)], NO_DRAWING);
const strokes = z
  .array(z.array(point, NO_DRAWING).min(1, NO_DRAWING), NO_DRAWING)
  .refine((all) => all.flat().length <= limits.signaturePoints, 'A signature can have at most 5,000 points');

const text = z.string('Please write a text').overwrite(cleanText);

const feature = 'signing';
const forMaster = { access: ['master'], feature } as const;
const forClient = { access: 'public', feature, query: passQuery } as const;

export const signingEndpoints = {
  'GET /agreement-texts': {
    ...forMaster,
    summary: 'The versions of the service agreement, newest first, and the text of the newest',
    answer: data(z.object({ versions: z.array(textVersion), current: texts.nullable() })),
  },
  'GET /agreement-texts/{id}': {
    ...forMaster,
    summary: 'The text of one version',
    params: idParam,
    answer: data(texts),
  },
  'POST /agreement-texts': {
    ...edits,
    ...forMaster,
    summary: 'Publish a version, which turns signing on. `version` is the one that it is to follow, or 0',
    body: z.object({ en: text, ms: text, zh: text.nullish(), version }),
    answer: data(z.object({ id: z.int() })),
  },
  'GET /seal-certificate': {
    ...forMaster,
    summary: 'The certificate with which this installation seals signed agreements',
    answer: { mediaType: 'application/x-pem-file' },
  },
  'POST /loans/{id}/agreements': {
    ...changesCase,
    feature,
    summary: 'Send the agreement with these terms. It voids one that waits with other terms or an older text',
    body: z.object({ ...termsEntries, version }),
  },
  'DELETE /loans/{id}/agreements/{agreement}': {
    ...changesCase,
    ...guarded,
    feature,
    summary: 'Void an agreement that has not been signed',
    params: z.object({ id, agreement: id }),
  },
  'GET /tracking/{token}/agreements': {
    ...forClient,
    summary: 'The agreement that waits for the client, and those that they have signed',
    params: z.object({ token }),
    answer: data(clientAgreements),
  },
  'POST /tracking/{token}/agreements/{id}/signature': {
    ...guarded,
    ...forClient,
    summary: 'Sign, with `strokes` or a `typed_name`. One that is signed, void or worded otherwise by now is 409',
    params: z.object({ token, id }),
    body: z.object({
      agreed: z.literal(true, 'Please tick the box to say that you agree'),
      language,
      fingerprint: token,
      strokes: strokes.optional(),
      typed_name: line(limits.name).optional(),
    }),
    answer: done,
  },
  'GET /tracking/{token}/agreements/{id}/pdf': {
    ...forClient,
    summary: 'A signed agreement, sealed',
    params: z.object({ token, id }),
    answer: pdfFile,
  },
} as const satisfies EndpointTable;
