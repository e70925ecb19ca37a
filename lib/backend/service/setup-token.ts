import { ApiError } from '@/lib/contract/errors';
import type { Services } from '../platform/context';
import type { Db } from '../platform/database/database';
import { digest, newToken } from '../platform/secrets';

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

export async function requireSetupToken(db: Db, token: string): Promise<void> {
  if (await hasUsers(db)) throw new ApiError('link_expired', 'This portal is already set up. Please log in.');
  const found = await db.selectFrom('setup_tokens').selectAll().where('token_hash', '=', digest(token)).execute();
  if (found.length === 0) {
    throw new ApiError(
      'link_expired',
      'This set-up link is not valid. Please use the one printed at the latest start.',
    );
  }
}
