import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { HOUR } from '../../platform/durations';
import { spend } from '../../platform/rate-limits';
import { digest } from '../../platform/secrets';
import { readBusiness } from '../business/business';
import { startLogin } from '../credentials/logins';
import { hashNewPassword } from '../credentials/passwords';
import { insertUser, requireFreeEmail } from '../team/users/create';
import { findUser } from '../team/users/read';
import { appendToTrail } from '../trail/append';
import { removeInvitation } from './remove';
import { inviteeOf, selectInvitations, stateOf, trailDetail } from './stored';

const REFUSALS = {
  unknown: 'This link has been used or withdrawn, or is incomplete. If you have chosen your password, please log in.',
  expired: 'This link has expired. Please ask for a new one.',
  lapsed: 'Whoever sent this link can no longer add you. Please ask your manager for a new one.',
  has_login: 'This email already has a login. Please log in.',
};

/** The right to add this user is its sender's, and is checked as it stands today. */
async function invitationBehind(db: Db, token: string, now: number) {
  const found = await selectInvitations(db)
    .innerJoin('invitation_links as link', 'link.invitation_id', 'invitations.id')
    .select(['link.sender_id as link_sender_id', 'link.expires_at as link_expires_at'])
    .where('token_hash', '=', digest(token))
    .executeTakeFirstOrThrow(() => new ApiError('link_expired', REFUSALS.unknown));
  const sender = await findUser(db, found.link_sender_id);
  const state = stateOf({ ...found, expires_at: found.link_expires_at }, sender, now);
  if (state !== 'open') throw new ApiError('link_expired', REFUSALS[state]);
  return { ...found, sender_name: sender.name };
}

export const openInvitation: Operation<'GET /join'> = async ({ db, now }, { query }) => {
  const invitation = await invitationBehind(db, query.token, now());
  const business = await readBusiness(db);
  return { data: { ...inviteeOf(invitation), sender_name: invitation.sender_name, business_name: business.name } };
};

/** Each costs a hash, and can tell whether an email has a login. */
const tries = { name: 'joinTries', most: 20, per: HOUR, of: '20 tries an hour' };

export const join: Operation<'POST /join'> = async (context, { body }) => {
  const { db, transact, now } = context;
  const invited = await invitationBehind(db, body.token, now());
  const email = invited.email ?? body.email;
  if (!email) throw invalidFields({ email: 'Email required' });
  await transact([], (tx) => spend(context, tx, tries, String(invited.id)));
  const password_hash = await hashNewPassword(body.password);

  return transact(['team'], async (tx) => {
    // Again, since it may have been used or withdrawn during the slow hash.
    const { id, role, branch_id } = await invitationBehind(tx, body.token, now());
    await requireFreeEmail(tx, email);
    const phone = body.phone === undefined ? invited.phone : body.phone;
    const userId = await insertUser(tx, { name: body.name, email, phone, password_hash, role, branch_id }, now());
    await removeInvitation(tx, id);
    await appendToTrail(context, tx, { action: 'invitation_accepted', userId, detail: trailDetail({ id, role }) });
    return { data: { token: await startLogin(context, tx, userId, 'invitation') } };
  });
};
