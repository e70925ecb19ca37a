import type { SqlBool } from 'kysely';
import { sql } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import { limits } from '@/lib/domain/limits';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { DAY, HOUR, MINUTE } from '../../platform/durations';
import { digest, newToken } from '../../platform/secrets';
import type { Task } from '../../platform/tasks/task';
import { appendToTrail } from '../trail/append';
import { userWithEmail } from './user-with-email';

/** One that expires more than a day ahead was made by a wrong clock. */
export const isValidLink = (now: number) => sql<SqlBool>`expires_at between ${now + 1} and ${now + DAY}`;

export async function newResetLink({ db, now, settings }: Services, user: { id: number; email: string }) {
  const token = newToken();
  await db
    .insertInto('reset_links')
    .values({ token_hash: digest(token), user_id: user.id, expires_at: now() + limits.resetLinkMinutes * MINUTE })
    .execute();
  return `${settings.appUrl}/reset-password?${new URLSearchParams({ token, email: user.email })}`;
}

/** For the admin at the command line. */
export async function resetLinkFor(services: Services, typed: string): Promise<string> {
  const user = await userWithEmail(services.db, typed);
  if (user.status !== 'active') {
    throw new ApiError('forbidden', `${user.email} is deactivated. A master can activate them under User Manage.`);
  }
  await appendToTrail(services, services.db, { action: 'reset_link_issued', subjectId: user.id });
  return newResetLink(services, user);
}

export async function revokeResetLinks(tx: Db, userId: number): Promise<void> {
  await tx.deleteFrom('reset_links').where('user_id', '=', userId).execute();
}

export const deleteExpiredResetLinks: Task = {
  kind: 'delete_expired_reset_links',
  label: 'Deleting expired reset links',
  every: HOUR,
  isIrreversible: true,
  async run({ db, now }) {
    await db
      .deleteFrom('reset_links')
      .where((eb) => eb.not(isValidLink(now())))
      .execute();
  },
};
