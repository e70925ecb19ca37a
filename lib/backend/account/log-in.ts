import { ApiError } from '@/lib/contract/errors';
import { done, type Operation } from '../platform/context';
import type { Db } from '../platform/database/database';
import { startLogin } from './logins';
import { tryPassword } from './passwords';

const wrongLogin = () => new ApiError('wrong_login', 'The email or the password is wrong');

function findAccount(db: Db, email: string) {
  return db.selectFrom('users').select(['id', 'status', 'password_hash']).where('email', '=', email).executeTakeFirst();
}

export const logIn: Operation<'POST /login'> = async (context, { body }) => {
  const checkedHash = (await findAccount(context.db, body.email))?.password_hash;
  if (!(await tryPassword(context, body.email, body.password, checkedHash))) throw wrongLogin();

  return context.transact(['team'], async (tx) => {
    // The account may have changed during the slow check.
    const user = await findAccount(tx, body.email);
    if (!user || user.password_hash !== checkedHash) throw wrongLogin();
    if (user.status !== 'active') {
      throw new ApiError('wrong_login', 'This account is deactivated. Please ask your manager.');
    }
    return { data: { token: await startLogin(tx, user.id, body.device_name, context.now()) } };
  });
};

export const logOut: Operation<'POST /logout'> = async ({ db, caller }) => {
  await db.deleteFrom('logins').where('id', '=', caller.loginId).execute();
  return done;
};
