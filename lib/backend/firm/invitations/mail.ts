import type { Services, StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { HOUR } from '../../platform/durations';
import { spend } from '../../platform/rate-limits';
import { queueTask } from '../../platform/tasks/queue';
import type { Task } from '../../platform/tasks/task';
import { readBusiness } from '../business/business';
import { findUser } from '../team/users/read';
import { newLink } from './links';
import { selectInvitations, stateOf } from './stored';

/** The link is made here, on sending, so that its token is never stored. */
async function sendInvitation(services: Services, id: number): Promise<void> {
  const { db, mailer, now } = services;
  const mail = await services.transact(['team'], async (tx) => {
    const invitation = await selectInvitations(tx).where('invitations.id', '=', id).executeTakeFirst();
    if (!invitation?.email) return undefined;
    if (stateOf(invitation, await findUser(tx, invitation.sender_id), now()) !== 'open') return undefined;
    const { name } = await readBusiness(tx);
    const { text } = await newLink(services, tx, invitation);
    return {
      senderName: name,
      to: invitation.email,
      subject: `Your login for ${name}`,
      text: [text, 'If you did not expect this, ignore it. No login is made.', name].join('\n\n'),
    };
  });
  if (!mail) return;
  await mailer.send(mail);
  if (mailer.delivers) await db.updateTable('invitations').set({ mailed_at: now() }).where('id', '=', id).execute();
}

export const invitationMail: Task = {
  kind: 'invitation_mail',
  label: 'Invitation mail',
  atOnce: 2,
  run: sendInvitation,
};

const bySender = { name: 'invitationMails', most: 300, per: HOUR, of: '300 invitation mails an hour' };
const toAddress = { name: 'invitationMailsTo', most: 5, per: HOUR, of: '5 invitation mails an hour to one address' };

export async function queueMail(context: StaffContext, tx: Db, id: number, email: string): Promise<void> {
  await spend(context, tx, bySender, String(context.caller.id));
  await spend(context, tx, toAddress, email);
  await queueTask(context, tx, invitationMail, id);
}
