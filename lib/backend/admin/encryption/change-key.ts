import { type Kysely, sql } from 'kysely';
import type { Feature } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { type SecretColumn, secretColumnsOf } from '../../platform/encryption/secret-columns';
import { noteEncryption } from '../../platform/encryption/state';
import { type MasterKey, markOf, openVault, type Vault } from '../../platform/encryption/vault';

const ROWS_AT_ONCE = 200;

async function rewrapColumn(tx: Db, { table, column, rowId }: SecretColumn, from: Vault, key: MasterKey) {
  const anyTable = tx as unknown as Kysely<Record<string, Record<string, string>>>;
  const to = openVault(key);
  let count = 0;
  for (let after: string | undefined; ; ) {
    const rows = await anyTable
      .selectFrom(table)
      .select((eb) => [eb.ref(rowId).as('id'), eb.ref(column).as('stored')])
      .where(column, 'not like', `${markOf(key)}%`)
      .where((eb) => (after === undefined ? eb.and([]) : eb(rowId, '>', after)))
      .orderBy(rowId)
      .limit(ROWS_AT_ONCE)
      .execute();
    if (rows.length === 0) return count;
    // By the value, so that one which has been erased since it was read does not come back.
    const choices = rows.map(({ stored }) => sql`when ${stored} then ${to.wrap(from.unwrap(stored))}`);
    const ids = rows.map(({ id }) => id);
    await anyTable
      .updateTable(table)
      .set(column, sql<string>`case ${sql.ref(column)} ${sql.join(choices, sql` `)} else ${sql.ref(column)} end`)
      .where(rowId, 'in', ids)
      .execute();
    count += rows.length;
    after = ids.at(-1);
  }
}

/**
 * Puts every secret under `key`, whether it lay plain or under `from`. Within one transaction, so that a kill leaves
 * the data under the one key or the other. The documents themselves stay as they are. Gives how many there were.
 */
export async function changeKey(tx: Db, features: readonly Feature[], from: Vault, key: MasterKey): Promise<number> {
  let count = 0;
  for (const column of secretColumnsOf(features)) count += await rewrapColumn(tx, column, from, key);
  await noteEncryption(tx, { key_id: key.id, ...(count > 0 && { is_scrub_due: 1 }) });
  return count;
}
