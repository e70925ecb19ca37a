import { ApiError } from '@/lib/contract/errors';
import type { Operation, StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { HOUR } from '../../platform/durations';
import { spend } from '../../platform/rate-limits';
import { commit } from '../../platform/repeats/keys';
import { appendToTrail } from '../trail/append';
import { newLink } from './links';
import { queueMail } from './mail';
import { findManaged, LIFETIME, type StoredInvitation, trailDetail } from './stored';

const links = { name: 'invitationLinks', most: 300, per: HOUR, of: '300 invitation links an hour' };

/** Whoever sends it again vouches for it from then on. */
async function renew(context: StaffContext, tx: Db, id: number, by: 'link' | 'mail'): Promise<StoredInvitation> {
  const { caller, now } = context;
  const invitation = await findManaged(tx, caller, id);
  if (invitation.holder_id !== null) throw new ApiError('conflict', 'This email has meanwhile been given a login');
  await appendToTrail(context, tx, { action: 'invitation_sent', detail: `${trailDetail(invitation)}, by ${by}` });
  return tx
    .updateTable('invitations')
    .set({ sender_id: caller.id, expires_at: now() + LIFETIME, linked_at: by === 'link' ? now() : undefined })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export const renewByLink: Operation<'POST /invitations/{id}/link'> = (context, { params }) =>
  context.transact(['team'], async (tx) => {
    await spend(context, tx, links, String(context.caller.id));
    return { data: await newLink(context, tx, await renew(context, tx, params.id, 'link')) };
  });

export const renewByMail: Operation<'POST /invitations/{id}/mail'> = (context, { params }) =>
  commit(context, ['team'], async (tx) => {
    const { id, email } = await renew(context, tx, params.id, 'mail');
    if (!email) throw new ApiError('invalid', 'This invitation has no email. Please send its link instead.');
    await queueMail(context, tx, id, email);
  });
