import { ApiError } from '@/lib/contract/errors';
import { parseEmail } from '@/lib/domain/email';
import { limits } from '@/lib/domain/limits';
import type { Services } from '../platform/context';
import type { Db } from '../platform/database/database';
import { MINUTE } from '../platform/durations';
import { digest, newToken } from '../platform/secrets';

export async function newResetLink({ db, now, settings }: Services, user: { id: number; email: string }) {
  const token = newToken();
  await db
    .insertInto('reset_links')
    .values({ token_hash: digest(token), user_id: user.id, expires_at: now() + limits.resetLinkMinutes * MINUTE })
    .execute();
  return `${settings.appUrl}/reset-password?${new URLSearchParams({ token, email: user.email })}`;
}

/** For the admin at the command line, who may know whether an account exists. */
export async function resetLinkFor(services: Services, typed: string): Promise<string> {
  const email = parseEmail(typed);
  if (!email.ok) throw new ApiError('invalid', `"${typed}" is not an email address`);
  const user = await services.db
    .selectFrom('users')
    .select(['id', 'email', 'status'])
    .where('email', '=', email.value)
    .executeTakeFirst();
  if (!user) throw new ApiError('not_found', `No user has the email ${email.value}`);
  if (user.status !== 'active') {
    throw new ApiError('forbidden', `${user.email} is deactivated. A master can activate them under User Manage.`);
  }
  return newResetLink(services, user);
}

export async function revokeResetLinks(tx: Db, userId: number): Promise<void> {
  await tx.deleteFrom('reset_links').where('user_id', '=', userId).execute();
}

export async function deleteExpiredResetLinks({ db, now }: Services): Promise<void> {
  await db.deleteFrom('reset_links').where('expires_at', '<=', now()).execute();
}
