import { limits } from '@/lib/domain/limits';
import type { Sender } from '../platform/outbox';
import { readBusiness } from '../service/business';
import { newResetLink } from './reset-links';

/** The link is made here, on sending, so that its token is never stored. */
export const sendResetMail: Sender = async (services, userId) => {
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
};
