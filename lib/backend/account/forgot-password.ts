import { done, type Operation } from '../platform/context';
import { queueMessage } from '../platform/outbox';
import { clientAddress, spend } from '../platform/rate-limits';

export const forgotPassword: Operation<'POST /password/email'> = async (context, { body }) => {
  await context.transact([], async (tx) => {
    await spend(context, tx, 'resetMails', clientAddress(context.request));
    const user = await tx.selectFrom('users').select('id').where('email', '=', body.email).executeTakeFirst();
    if (user) await queueMessage(tx, 'password_reset', user.id, context.now());
  });
  context.wakeJobs();
  return done;
};
