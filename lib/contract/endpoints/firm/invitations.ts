import { z } from 'zod';
import { invitationLimits, NO_CONTACT } from '../../../domain/invitations';
import { roles } from '../../../domain/roles';
import { data, done, instant, named } from '../../answers';
import { adds, type EndpointTable, givesSecret, guarded } from '../../endpoint';
import { email, flag, id, idParam, newPassword, requiredName, token } from '../../inputs';
import { loggedIn } from './account';
import { optionalPhone, orNone } from './team';

const invitee = z.object({
  name: z.string(),
  /** Without one, they enter their own on joining. */
  email: z.string().nullable(),
  phone: z.string().nullable(),
  role: z.enum(roles),
  branch: named,
});

const invitation = invitee.extend({
  id: z.int(),
  /** `lapsed`: its sender may no longer add this user. `has_login`: its email has since been given one. */
  state: z.enum(['open', 'expired', 'lapsed', 'has_login']),
  /** Who last sent it. */
  sender_name: z.string(),
  expires_at: instant,
  /** When a link was last made to be passed on by hand. */
  linked_at: instant.nullable(),
  mailed_at: instant.nullable(),
  /** A mail that has not gone out. */
  unsent_mail: z.object({ failure: z.string().nullable(), is_given_up: z.boolean() }).nullable(),
});

export type Invitation = z.infer<typeof invitation>;

const pastedLine = z.object({ line: z.int(), text: z.string() });

const pastedRow = z.union([
  pastedLine.extend({
    invitee,
    /** Parts of a row without headings that were taken for nothing. */
    unused: z.array(z.string()),
  }),
  pastedLine.extend({ problem: z.string() }),
]);

export type PastedRow = z.infer<typeof pastedRow>;

const openedInvitation = invitee.extend({ sender_name: z.string(), business_name: z.string() });

export type OpenedInvitation = z.infer<typeof openedInvitation>;

const place = { role: z.enum(roles, 'This must be one of the roles').default('agent'), branch_id: id };

const { pastedCharacters, pastedPeople } = invitationLimits;

/** `role` and `branch_id` hold for the rows that name none. */
const pasted = z.object({
  // Not trimmed, since a tab at its start is an empty cell.
  text: z
    .string('Please paste a list')
    .max(pastedCharacters, `Please paste at most ${pastedCharacters.toLocaleString('en')} characters at once`),
  ...place,
});

const byMail = flag.default(false);

const inviting = { access: ['master', 'manager'], feature: 'invitations' } as const;
const joining = { access: 'public', feature: 'invitations' } as const;

export const invitationEndpoints = {
  'GET /invitations': {
    ...inviting,
    summary:
      'The invitations that have not been taken up, newest first. A manager gets those of agents of their branch',
    answer: data(z.array(invitation)),
  },
  'POST /invitations': {
    ...adds,
    ...inviting,
    summary: 'Invite one person, with the same rights as creating a user',
    body: z
      .object({
        name: requiredName('Name required'),
        email: orNone(email()),
        phone: optionalPhone,
        ...place,
        by_mail: byMail,
      })
      .refine((body) => body.email || body.phone, { path: ['email'], error: NO_CONTACT }),
    answer: data(z.object({ id: z.int() })),
  },
  'POST /invitations/preview': {
    repeat: 'reads',
    stale: 'adds',
    ...inviting,
    summary: 'Whom each row of a pasted list would invite, or why it would not',
    body: pasted,
    answer: data(z.array(pastedRow)),
  },
  'POST /invitations/batch': {
    ...guarded,
    ...inviting,
    summary: 'Invite these rows of a pasted list: all of them, or with 409 none',
    body: pasted.extend({
      lines: z.array(id, 'This must be a list').min(1, 'Please choose a row').max(pastedPeople),
      by_mail: byMail,
    }),
    answer: data(z.object({ ids: z.array(z.int()) })),
  },
  'POST /invitations/{id}/link': {
    ...givesSecret,
    ...inviting,
    summary: 'Renew an invitation, and make a further link for it. Earlier links last their own time',
    params: idParam,
    answer: data(z.object({ url: z.string(), text: z.string() })),
  },
  'POST /invitations/{id}/mail': {
    ...adds,
    ...inviting,
    summary: 'Renew an invitation, and mail a further link for it',
    params: idParam,
    answer: done,
  },
  'DELETE /invitations/{id}': {
    ...guarded,
    ...inviting,
    summary: 'Withdraw an invitation, with all its links',
    params: idParam,
    answer: done,
  },
  'GET /join': {
    ...joining,
    summary: 'Whom a link invites. Looking does not use it up. One that does not work gets `link_expired`',
    query: z.object({ token }),
    answer: data(openedInvitation),
  },
  'POST /join': {
    repeat: 'secret',
    stale: 'guarded',
    ...joining,
    summary: 'Take up an invitation and log in. `email` counts only where the invitation has none. Works once',
    body: z.object({
      token,
      name: requiredName('Name required'),
      email: orNone(email()),
      phone: optionalPhone,
      password: newPassword('Password required'),
    }),
    answer: loggedIn,
  },
} as const satisfies EndpointTable;
