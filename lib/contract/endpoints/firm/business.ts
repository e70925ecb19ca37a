import { z } from 'zod';
import { limits } from '../../../domain/limits';
import { parseOfficePhone } from '../../../domain/phone';
import { privacyLimits } from '../../../domain/privacy';
import { data, done, instant, page } from '../../answers';
import { type EndpointTable, edits, staff } from '../../endpoint';
import { email, idParam, line, paging, paragraphs, requiredName, ruled, version, versionQuery } from '../../inputs';

const noticeVersion = z.object({
  /** The version, which a case names as `notice_version`. */
  id: z.int(),
  created_at: instant,
  /** Null where the portal wrote it: at set-up, or when the standard wording changed. */
  published_by: z.string().nullable(),
});

export type NoticeVersion = z.infer<typeof noticeVersion>;

const noticeText = (whenMissing: string) => paragraphs(privacyLimits.noticeCharacters).min(1, whenMissing);

const feature = 'business_settings';

const business = z.object({
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  /** These three are left out where there is none. */
  registration_number: z.string().optional(),
  address: z.string().optional(),
  logo_url: z.string().optional(),
  privacy_notice: z.object({ version: z.int(), en: z.string(), ms: z.string() }),
  /** Of the firm's settings. Left out where they cannot be edited. */
  version: z.int().optional(),
});

export type Business = z.infer<typeof business>;

export const businessEndpoints = {
  'PUT /business': {
    ...edits,
    summary:
      'Change the name, registration and contact. What is left out stays. A notice in the standard wording follows, as a new version',
    access: ['master'],
    feature,
    body: z
      .object({
        name: requiredName('Business name required'),
        phone: ruled(parseOfficePhone, 'Phone number required'),
        email: email('Email required'),
        registration_number: line(limits.name).nullable(),
        address: paragraphs(limits.address).nullable(),
        version,
      })
      .partial(),
    answer: done,
  },
  'GET /business/logo': { summary: 'The logo', access: 'public', feature, answer: { mediaType: 'image/webp' } },
  'POST /business/logo': {
    ...edits,
    summary: 'Set the logo, from a JPG or PNG',
    access: ['master'],
    feature,
    query: versionQuery,
    upload: true,
    answer: z.object({ url: z.string() }),
  },
  'DELETE /business/logo': {
    ...edits,
    summary: 'Remove the logo',
    access: ['master'],
    feature,
    query: versionQuery,
    answer: done,
  },
  'GET /privacy-notices': {
    summary: 'The versions of the privacy notice, newest first',
    access: ['master'],
    feature,
    query: z.object(paging),
    answer: page(noticeVersion),
  },
  'GET /privacy-notices/{id}': {
    summary: 'The text of one version',
    access: staff,
    feature,
    params: idParam,
    answer: data(noticeVersion.extend({ en: z.string(), ms: z.string() })),
  },
  'POST /privacy-notices': {
    ...edits,
    summary: 'Publish a new version. The current text again makes none. `version` is the one that it is to follow',
    access: ['master'],
    feature,
    body: z.object({
      en: noticeText('The English text is required'),
      ms: noticeText('The Malay text is required'),
      version,
    }),
    answer: data(z.object({ id: z.int() })),
  },
  'GET /business': {
    summary: "The business's name, contact and privacy notice. 404 before set-up",
    access: 'public',
    feature: 'business',
    answer: data(business),
  },
} as const satisfies EndpointTable;
