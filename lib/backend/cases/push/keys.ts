import { generateVAPIDKeys } from 'web-push';
import type { Services } from '../../platform/context';

/** Made once and kept in the database, so that every instance signs alike and a restore keeps the subscriptions. */
export async function pushKeys(services: Services): Promise<{ publicKey: string; privateKey: string }> {
  const { db, vault } = services;
  const found = await db.selectFrom('push_keys').selectAll().executeTakeFirst();
  if (found) return { publicKey: found.public_key, privateKey: vault.unwrap(found.private_key) };
  const { publicKey, privateKey } = generateVAPIDKeys();
  await db
    .insertInto('push_keys')
    .values({ name: 'vapid', public_key: publicKey, private_key: vault.wrap(privateKey) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return pushKeys(services);
}
