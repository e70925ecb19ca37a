import { startLogin } from '../account/logins';
import { hashNewPassword } from '../account/passwords';
import { done, type Operation } from '../platform/context';
import { insertBranch } from '../team/branches/insert';
import { insertUser } from '../team/users/insert';
import { recordNewUser } from '../trail/user-changes';
import { insertBusiness } from './business';
import { requireSetupToken } from './setup-token';

export const checkSetupLink: Operation<'GET /setup'> = async ({ db }, { query }) => {
  await requireSetupToken(db, query.token);
  return done;
};

export const setUp: Operation<'POST /setup'> = async (context, { body }) => {
  const { db, transact, now } = context;
  await requireSetupToken(db, body.token);
  const password_hash = await hashNewPassword(body.password);
  return transact(['team'], async (tx) => {
    await requireSetupToken(tx, body.token);
    const business = { name: body.business_name, phone: body.business_phone, email: body.business_email };
    await insertBusiness(tx, { ...business, is_demo: 0 }, now());
    const branch_id = await insertBranch(tx, { name: 'HQ', is_processing: true }, now());
    const { name, email } = body;
    const userId = await insertUser(tx, { name, email, password_hash, branch_id, role: 'master' }, now());
    await recordNewUser(context, tx, userId, 'master');
    return { data: { token: await startLogin(context, tx, userId, 'set-up') } };
  });
};
