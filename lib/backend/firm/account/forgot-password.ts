import { limits } from '@/lib/domain/limits';
import type { Operation, Services } from '../../platform/context';
import { HOUR } from '../../platform/durations';
import { clientAddress, spend } from '../../platform/rate-limits';
import { commit } from '../../platform/repeats/keys';
import { queueTask } from '../../platform/tasks/queue';
import type { Task } from '../../platform/tasks/task';
import { readBusiness } from '../business/business';
import { newResetLink } from '../credentials/reset-links';

/** The link is made here, on sending, so that its token is never stored. */
async function sendResetMail(services: Services, userId: number): Promise<void> {
  const user = await services.db
    .selectFrom('users')
    .select(['id', 'name', 'email'])
    .where('id', '=', userId)
    .where('status', '=', 'active')
    .executeTakeFirst();
  if (!user) return;
  const business = await readBusiness(services.db);
  await services.mailer.send({
    senderName: business.name,
    to: user.email,
    subject: `Reset your password for ${business.name}`,
    text: [
      `Hello ${user.name},`,
      `Open this link to choose a new password. It works once, within ${limits.resetLinkMinutes} minutes.`,
      await newResetLink(services, user),
      'If you did not ask for it, ignore this mail. Your password stays as it is.',
      business.name,
    ].join('\n\n'),
  });
}

export const resetMail: Task = { kind: 'password_reset', label: 'Password reset mail', atOnce: 2, run: sendResetMail };

const resetMails = { name: 'resetMails', most: 10, per: HOUR, of: '10 reset mails an hour' };

export const forgotPassword: Operation<'POST /password/email'> = async (context, { body }) => {
  return commit(context, [], async (tx) => {
    await spend(context, tx, resetMails, clientAddress(context.request));
    const user = await tx.selectFrom('users').select('id').where('email', '=', body.email).executeTakeFirst();
    if (user) await queueTask(context, tx, resetMail, user.id);
  });
};
