import { ApiError } from '@/lib/contract/errors';
import type { Services } from '../../platform/context';
import { done, type Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { digest, newToken } from '../../platform/secrets';
import { insertBusiness } from '../business/business';
import { startLogin } from '../credentials/logins';
import { hashNewPassword } from '../credentials/passwords';
import { insertBranch } from '../team/branches/write';
import { insertUser } from '../team/users/create';
import { recordNewUser } from '../trail/user-changes';

declare module '../../platform/context' {
  interface Feature {
    /** In the transaction that makes the business and its master. */
    afterSetUp?(services: Services, tx: Db): Promise<void>;
  }
}

async function hasUsers(db: Db): Promise<boolean> {
  return (await db.selectFrom('users').select('id').limit(1).execute()).length > 0;
}

export function newSetupToken({ transact }: Services): Promise<string | null> {
  const token = newToken();
  const token_hash = digest(token);
  return transact(['team'], async (tx) => {
    if (await hasUsers(tx)) return null;
    await tx.deleteFrom('setup_tokens').execute();
    await tx.insertInto('setup_tokens').values({ token_hash }).execute();
    return token;
  });
}

async function requireSetupToken(db: Db, token: string): Promise<void> {
  if (await hasUsers(db)) throw new ApiError('link_expired', 'This portal is already set up. Please log in.');
  const found = await db.selectFrom('setup_tokens').selectAll().where('token_hash', '=', digest(token)).execute();
  if (found.length === 0) {
    throw new ApiError(
      'link_expired',
      'This set-up link is not valid. Please use the one printed at the latest start.',
    );
  }
}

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
    await tx.deleteFrom('setup_tokens').execute();
    const business = { name: body.business_name, phone: body.business_phone, email: body.business_email };
    await insertBusiness(tx, { ...business, is_demo: 0 }, now());
    const branch_id = await insertBranch(tx, { name: 'HQ', is_processing: true }, now());
    const { name, email } = body;
    const userId = await insertUser(tx, { name, email, password_hash, branch_id, role: 'master' }, now());
    await recordNewUser(context, tx, userId, 'master');
    for (const feature of context.features) await feature.afterSetUp?.(context, tx);
    return { data: { token: await startLogin(context, tx, userId, 'set-up') } };
  });
};
