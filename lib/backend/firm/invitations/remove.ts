import { invitationLimits } from '@/lib/domain/invitations';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { DAY, HOUR } from '../../platform/durations';
import { commit } from '../../platform/repeats/keys';
import type { Task } from '../../platform/tasks/task';
import { appendToTrail } from '../trail/append';
import { invitationMail } from './mail';
import { findManaged, trailDetail } from './stored';

/** With its links, and any mail that waits or has failed. Needs the lock `team`. */
export async function removeInvitation(tx: Db, id: number): Promise<void> {
  await tx.deleteFrom('tasks').where('kind', '=', invitationMail.kind).where('subject_id', '=', id).execute();
  await tx.deleteFrom('invitation_links').where('invitation_id', '=', id).execute();
  await tx.deleteFrom('invitations').where('id', '=', id).execute();
}

export const withdrawInvitation: Operation<'DELETE /invitations/{id}'> = (context, { params }) =>
  commit(context, ['team'], async (tx) => {
    const invitation = await findManaged(tx, context.caller, params.id);
    await removeInvitation(tx, invitation.id);
    await appendToTrail(context, tx, { action: 'invitation_withdrawn', detail: trailDetail(invitation) });
  });

export const deleteOldInvitations: Task = {
  kind: 'delete_old_invitations',
  label: 'Deleting old invitations',
  every: HOUR,
  isIrreversible: true,
  run: ({ transact, now }) =>
    transact(['team'], async (tx) => {
      const before = now() - invitationLimits.keptDays * DAY;
      const old = await tx.selectFrom('invitations').select('id').where('expires_at', '<=', before).execute();
      for (const { id } of old) await removeInvitation(tx, id);
    }),
};
