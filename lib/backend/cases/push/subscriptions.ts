import { ECDH } from 'node:crypto';
import { invalidFields } from '@/lib/contract/errors';
import type { Operation } from '../../platform/context';
import { commit } from '../../platform/repeats/keys';
import { pushKeys } from './keys';
import { isPushService } from './send';

export const getPush: Operation<'GET /push'> = async (context) => {
  const subscription = await context.db
    .selectFrom('push_subscriptions')
    .select('login_id')
    .where('login_id', '=', context.caller.loginId)
    .executeTakeFirst();
  return { data: { public_key: (await pushKeys(context)).publicKey, subscribed: subscription !== undefined } };
};

function isPublicKey(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(key, 'prime256v1', 'base64url'));
  } catch {
    return false;
  }
}

export const subscribe: Operation<'PUT /push'> = async (context, { body: { endpoint, keys } }) => {
  const { caller, settings } = context;
  if (!isPushService(endpoint, settings.pushOrigins)) {
    throw invalidFields({ endpoint: "This browser's push service is not one that the portal may use" });
  }
  if (!isPublicKey(keys.p256dh)) throw invalidFields({ keys: 'p256dh must be a P-256 public key' });
  return commit(context, ['team'], async (tx) => {
    // A shared phone keeps its address when the next person logs in.
    await tx
      .deleteFrom('push_subscriptions')
      .where((eb) => eb('login_id', '=', caller.loginId).or('endpoint', '=', endpoint))
      .execute();

    await tx
      .insertInto('push_subscriptions')
      .values({ login_id: caller.loginId, endpoint, ...keys })
      .execute();
  });
};

export const unsubscribe: Operation<'DELETE /push'> = (context) =>
  commit(context, [], async (tx) => {
    await tx.deleteFrom('push_subscriptions').where('login_id', '=', context.caller.loginId).execute();
  });
