import type { Updateable } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import type { Db, Tables } from '../database/database';
import { appliedMigrations } from '../database/upgrade';
import type { MasterKey } from './vault';

declare module '../database/database' {
  interface Tables {
    /** One row. */
    encryption: {
      id: 1;
      /** Of the ENCRYPTION_KEY under which the secrets are stored. Null while they lie plain. */
      key_id: string | null;
      /** Something has been encrypted whose plain form may still be in the database's files. */
      is_scrub_due: number;
      /** When a document that had been stored plain was last encrypted. */
      converted_at: number | null;
    };
  }
}

export const ENCRYPTION_MIGRATION = '023-encryption';

/** Data of an older version, which is read without migrating it, does not. */
export const knowsEncryption = async (db: Db) => (await appliedMigrations(db)).includes(ENCRYPTION_MIGRATION);

export const readEncryption = (db: Db) => db.selectFrom('encryption').selectAll().executeTakeFirstOrThrow();

export async function noteEncryption(db: Db, facts: Updateable<Tables['encryption']>): Promise<void> {
  await db.updateTable('encryption').set(facts).execute();
}

/** Of data of any version. */
export async function keyIdInUse(db: Db): Promise<string | undefined> {
  if (!(await knowsEncryption(db))) return undefined;
  return (await readEncryption(db)).key_id ?? undefined;
}

/** Gives the key if the data is under it, and nothing if the data is under none. */
export async function requireKeyInUse(db: Db, key: MasterKey | undefined): Promise<MasterKey | undefined> {
  const needed = await keyIdInUse(db);
  if (!needed) return undefined;
  if (key?.id === needed) return key;
  throw new ApiError(
    'conflict',
    `This data is encrypted under the key with the id ${needed}, and ENCRYPTION_KEY ` +
      `${key ? `is another one (${key.id})` : 'is not set'}. Nothing was changed. Set ENCRYPTION_KEY to that key, and only once: of two lines in .env the last counts. ` +
      'To replace it, set it as OLD_ENCRYPTION_KEY and run: loan-portal key rotate',
  );
}
