import { z } from 'zod';
import { parseOfficePhone } from '../../domain/phone';
import { data, done } from '../answers';
import type { EndpointTable } from '../endpoint';
import { email, newPassword, requiredName, ruled, token } from '../inputs';
import { loggedIn } from './account';

const capabilities = z.object({
  /** Strings, because a newer backend may list features that this portal does not know. */
  features: z.array(z.string()),
  /** False when no mail server is set, so a reset link would not arrive. */
  sends_mail: z.boolean(),
});

export type Capabilities = z.infer<typeof capabilities>;

const business = z.object({
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  /** Left out where there is none. */
  logo_url: z.string().optional(),
  privacy_notice: z.object({ version: z.int(), en: z.string(), ms: z.string() }),
});

export type Business = z.infer<typeof business>;

export const serviceEndpoints = {
  'GET /health': {
    summary: 'Whether the service can do its work',
    access: 'public',
    answer: data(z.object({ status: z.literal('ok') })),
  },
  'GET /capabilities': { summary: "The backend's optional features", access: 'public', answer: data(capabilities) },
  'GET /business': {
    summary: "The business's name, contact and privacy notice. 404 before set-up",
    access: 'public',
    feature: 'business',
    answer: data(business),
  },
  'GET /setup': {
    summary: 'Check a set-up link',
    access: 'public',
    feature: 'setup',
    query: z.object({ token }),
    answer: done,
  },
  'POST /setup': {
    summary: 'Name the business, create its first master and log them in. Works once',
    access: 'public',
    feature: 'setup',
    body: z.object({
      token,
      business_name: requiredName('Business name required'),
      business_phone: ruled(parseOfficePhone, 'Phone number required'),
      business_email: email('Email required'),
      name: requiredName('Name required'),
      email: email('Email required'),
      password: newPassword('Password required'),
    }),
    answer: loggedIn,
  },
} as const satisfies EndpointTable;
