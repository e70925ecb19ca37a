import { ApiError } from '@/lib/contract/errors';
import { parseEmail } from '@/lib/domain/email';
import type { Db } from '../../platform/database/database';

/** For the admin at the command line, who may know whether an account exists. */
export async function userWithEmail(db: Db, typed: string) {
  const email = parseEmail(typed);
  if (!email.ok) throw new ApiError('invalid', `"${typed}" is not an email address`);
  const user = await db
    .selectFrom('users')
    .select(['id', 'email', 'status'])
    .where('email', '=', email.value)
    .executeTakeFirst();
  if (!user) throw new ApiError('not_found', `No user has the email ${email.value}`);
  return user;
}
