import { generateVAPIDKeys } from 'web-push';
import type { Services } from '../../platform/context';

/** Made once and kept in the database, so that every instance signs alike and a restore keeps the subscriptions. */
export async function pushKeys({ db }: Services): Promise<{ publicKey: string; privateKey: string }> {
  const stored = db.selectFrom('push_keys').select(['public_key as publicKey', 'private_key as privateKey']);
  const found = await stored.executeTakeFirst();
  if (found) return found;
  const { publicKey, privateKey } = generateVAPIDKeys();
  await db
    .insertInto('push_keys')
    .values({ name: 'vapid', public_key: publicKey, private_key: privateKey })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return stored.executeTakeFirstOrThrow();
}
