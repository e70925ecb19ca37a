import { ApiError } from '@/lib/contract/errors';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { startLogin } from '../credentials/logins';
import { tryPassword } from '../credentials/passwords';
import { checkCode, codeRefusal, isRefused } from '../second-factor/check-code';
import { appendToTrail } from '../trail/append';
import { record } from '../trail/recorder';

const wrongLogin = () => new ApiError('wrong_login', 'The email or the password is wrong');

const METHODS = { not_needed: undefined, app_code: 'With a code', recovery_code: 'With a recovery code' };

function findAccount(db: Db, email: string) {
  return db.selectFrom('users').select(['id', 'status', 'password_hash']).where('email', '=', email).executeTakeFirst();
}

/** What was typed is never kept: people do type their password into the email field. */
function failure(subjectId: number | undefined, detail: string) {
  return { action: 'login_failed', userId: null, subjectId, detail } as const;
}

/** The password and the code come in one call, so there is no half-open login that something else could take up. */
export const logIn: Operation<'POST /login'> = async (context, { body }) => {
  const checked = await findAccount(context.db, body.email);
  if (!(await tryPassword(context, body.email, body.password, checked?.password_hash))) {
    await record(context, failure(checked?.id, checked ? 'Wrong password' : 'Unknown email'));
    throw wrongLogin();
  }

  // A refusal is returned, so that its entry in the trail is committed.
  const outcome = await context.transact(['team'], async (tx) => {
    // The account may have changed during the slow check.
    const user = await findAccount(tx, body.email);
    if (!user || user.password_hash !== checked?.password_hash) return wrongLogin();
    if (user.status !== 'active') {
      await appendToTrail(context, tx, failure(user.id, 'Deactivated account'));
      return new ApiError('wrong_login', 'This account is deactivated. Please ask your manager.');
    }
    const verdict = await checkCode(context, tx, user.id, body.code);
    if (!isRefused(verdict)) return startLogin(context, tx, user.id, body.device_name, METHODS[verdict]);
    if (verdict !== 'missing') await appendToTrail(context, tx, failure(user.id, `Right password, ${verdict} code`));
    return codeRefusal(verdict, body.code);
  });
  if (typeof outcome !== 'string') throw outcome;
  return { data: { token: outcome } };
};

export const logOut: Operation<'POST /logout'> = async (context) => {
  return commit(context, [], async (tx) => {
    await tx.deleteFrom('logins').where('id', '=', context.caller.loginId).execute();
    await appendToTrail(context, tx, { action: 'logged_out' });
  });
};
