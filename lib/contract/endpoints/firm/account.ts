import { z } from 'zod';
import { limits } from '../../../domain/limits';
import { roles } from '../../../domain/roles';
import { plainCharacters } from '../../../domain/text';
import { data, done, instant, named } from '../../answers';
import { adds, changesOwn, type EndpointTable, givesSecret, guarded, staff } from '../../endpoint';
import { email, idParam, line, newPassword, token } from '../../inputs';

const me = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string(),
  /** Only the first one counts. */
  roles: z.tuple([z.enum(roles)], z.enum(roles)),
  branch: named.nullable(),
  referral_code: z.string(),
  /** Set while the role requires a second factor and the user has none. They can then only set one up. */
  second_factor_missing: z.literal(true).optional(),
});

export type Me = z.infer<typeof me>;

/** The proxy moves the token into the cookie, so the browser gets an empty `data`. */
export const loggedIn = data(z.object({ token: z.string().optional() }));

export const typedPassword = z
  .string('Password required')
  .min(1, 'Password required')
  .max(limits.passwordMax * 2);

/** An app's six digits or a recovery code, however they are spaced. */
export const secondFactorCode = z
  .string('The code must be text')
  .max(100, 'This is too long for a code')
  .overwrite((code) => plainCharacters(code).replace(/[\s\p{Pd}]/gu, ''));

const device = z.object({
  id: z.int(),
  /** "Chrome on Android". */
  name: z.string(),
  is_mobile: z.boolean(),
  /** From where it logged in. */
  address: z.string().nullable(),
  is_current: z.boolean(),
  created_at: instant,
  /** To the hour. */
  last_seen_at: instant,
});

export type Device = z.infer<typeof device>;

const own = { access: staff, feature: 'account_security' } as const;

export const accountEndpoints = {
  'POST /login': {
    ...givesSecret,
    summary: 'Log in. A user with a second factor gets `code_required`, and calls again with `code` added',
    access: 'public',
    body: z.object({
      email: email(),
      password: typedPassword,
      code: secondFactorCode.optional(),
      device_name: line(limits.name).default('iphone'),
    }),
    answer: loggedIn,
  },
  'POST /logout': {
    ...changesOwn,
    summary: 'End this login',
    access: staff,
    answer: done,
  },
  'GET /me': { summary: 'The user who is logged in', access: staff, answer: data(me) },
  'POST /password/email': {
    ...adds,
    summary: 'Mail a reset link. The answer is the same whether or not the account exists',
    access: 'public',
    body: z.object({ email: email() }),
    answer: done,
  },
  'GET /password/reset': {
    summary: 'Whether a reset link still works. One that does not gets `link_expired`',
    access: 'public',
    feature: 'reset_link_check',
    query: z.object({ token, email: email() }),
    answer: done,
  },
  'POST /password/reset': {
    ...guarded,
    summary: 'Set a new password with a reset link',
    access: 'public',
    body: z
      .object({
        token,
        email: email(),
        password: newPassword('Please enter a new password'),
        password_confirmation: z.string('Please confirm your new password').min(1, 'Please confirm your new password'),
      })
      .refine((body) => body.password === body.password_confirmation, {
        path: ['password_confirmation'],
        error: 'Both passwords do not match',
      }),
    answer: done,
  },
  'GET /devices': { ...own, summary: "One's own logins, this one first", answer: data(z.array(device)) },
  'DELETE /devices': {
    ...changesOwn,
    ...own,
    summary: 'End all of them but this one',
    answer: done,
  },
  'DELETE /devices/{id}': {
    ...changesOwn,
    ...own,
    summary: 'End one of them',
    params: idParam,
    answer: done,
  },
} as const satisfies EndpointTable;
