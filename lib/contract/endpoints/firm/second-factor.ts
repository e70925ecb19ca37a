import { z } from 'zod';
import { roles } from '../../../domain/roles';
import { data, done, instant, page } from '../../answers';
import { changesOwn, type EndpointTable, edits, givesSecret, staff } from '../../endpoint';
import { idParam, paging, searchText, version } from '../../inputs';
import { secondFactorCode, typedPassword } from './account';

const status = z.object({
  /** Null while it is off. */
  enabled_at: instant.nullable(),
  recovery_codes_left: z.int(),
  /** Of the user's role. */
  is_required: z.boolean(),
});

export type SecondFactorStatus = z.infer<typeof status>;

const enrolment = z.object({ secret: z.string(), uri: z.string() });

export type Enrolment = z.infer<typeof enrolment>;

const enrolledUser = z.object({
  id: z.int(),
  name: z.string(),
  role: z.enum(roles),
  branch_name: z.string(),
  version: z.int(),
});

export type EnrolledUser = z.infer<typeof enrolledUser>;

const rolePolicy = z.object({ role: z.enum(roles), is_required: z.boolean(), users: z.int(), enrolled: z.int() });

export type RolePolicy = z.infer<typeof rolePolicy>;

const proof = z.object({ password: typedPassword, code: secondFactorCode.optional() });
const recoveryCodes = data(z.object({ recovery_codes: z.array(z.string()) }));

const own = { access: staff, feature: 'account_security' } as const;
const masterOnly = { access: ['master'], feature: 'account_security' } as const;

export const secondFactorEndpoints = {
  'GET /second-factor': { ...own, summary: "The state of one's own second factor", answer: data(status) },
  'POST /second-factor/start': {
    ...givesSecret,
    ...own,
    summary: 'Get a secret for an authenticator app. Replacing a second factor takes a code of the old one',
    body: proof,
    answer: data(enrolment),
  },
  'POST /second-factor/confirm': {
    ...givesSecret,
    ...own,
    summary: "Turn it on with the app's first code. Ends the user's other logins",
    body: z.object({ code: secondFactorCode }),
    answer: recoveryCodes,
  },
  'POST /second-factor/recovery-codes': {
    ...givesSecret,
    ...own,
    summary: 'Replace the recovery codes',
    body: proof,
    answer: recoveryCodes,
  },
  'POST /second-factor/turn-off': {
    ...changesOwn,
    ...own,
    summary: 'Turn it off, unless the role requires it',
    body: proof,
    answer: done,
  },
  'GET /second-factor/roles': {
    ...masterOnly,
    summary: 'Which roles must have one, and how many of their active users do',
    answer: data(z.array(rolePolicy)).extend({ version: z.int() }),
  },
  'PUT /second-factor/roles': {
    ...edits,
    ...masterOnly,
    summary: 'Require it of exactly these roles',
    body: z.object({ roles: z.array(z.enum(roles, 'There is no such role'), 'This must be a list of roles'), version }),
    answer: done,
  },
  'GET /second-factor/users': {
    ...masterOnly,
    summary: 'The users who have one, by name',
    query: z.object({ name: searchText.optional(), ...paging }),
    answer: page(enrolledUser),
  },
  'POST /users/{id}/reset-second-factor': {
    ...edits,
    ...masterOnly,
    summary: "Remove another user's second factor and end their logins. `password` is the master's own",
    params: idParam,
    body: z.object({ password: typedPassword, version }),
    answer: done,
  },
} as const satisfies EndpointTable;
