import { ApiError } from '@/lib/contract/errors';
import { done, type Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { digest } from '../../platform/secrets';
import { raised } from '../../platform/versions';
import { endLogins } from '../credentials/logins';
import { hashNewPassword } from '../credentials/passwords';
import { isValidLink, revokeResetLinks } from '../credentials/reset-links';
import { findUser } from '../team/users/read';
import { appendToTrail } from '../trail/append';

async function ownerOfLink(db: Db, link: { token: string; email: string }, now: number): Promise<number> {
  const user = await db
    .selectFrom('reset_links')
    .innerJoin('users', 'users.id', 'reset_links.user_id')
    .select('users.id')
    .where('token_hash', '=', digest(link.token))
    .where(isValidLink(now))
    .where('email', '=', link.email)
    .where('status', '=', 'active')
    .executeTakeFirst();
  if (user) return user.id;
  throw new ApiError('link_expired', 'This reset link has expired or was already used. Please ask for a new one.');
}

export const checkResetLink: Operation<'GET /password/reset'> = async ({ db, now }, { query }) => {
  await ownerOfLink(db, query, now());
  return done;
};

export const resetPassword: Operation<'POST /password/reset'> = async (context, { body }) => {
  const { db, now } = context;
  // Checked first too, so that a wrong link costs no hashing.
  await ownerOfLink(db, body, now());
  const password_hash = await hashNewPassword(body.password);
  return commit(context, ['team'], async (tx) => {
    const userId = await ownerOfLink(tx, body, now());
    const version = raised(await findUser(tx, userId), ['password']);
    await tx
      .updateTable('users')
      .set({ password_hash, ...version })
      .where('id', '=', userId)
      .execute();
    await revokeResetLinks(tx, userId);
    await endLogins(tx, userId);
    await appendToTrail(context, tx, { action: 'password_reset', userId });
  });
};
