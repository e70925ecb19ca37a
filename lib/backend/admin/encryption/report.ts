import type { Protection } from '@/lib/contract/endpoints/admin/encryption';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { readEncryption } from '../../platform/encryption/state';

export async function reportOnProtection({ db, settings }: Pick<Services, 'db' | 'settings'>): Promise<Protection> {
  const { key_id, is_scrub_due, converted_at } = await readEncryption(db);
  const { unfinished, encrypted } = await db
    .selectFrom('files')
    .select((eb) => [eb.fn.countAll<number>().as('unfinished'), eb.fn.count<number>('content_key').as('encrypted')])
    .where((eb) => eb('is_plain', '=', eb.lit(1)))
    .where('removed_at', 'is', null)
    .executeTakeFirstOrThrow();
  const withoutRecipients = key_id ? 'server_key' : 'none';
  return {
    key_id,
    plain_documents: unfinished - encrypted,
    is_scrub_due: is_scrub_due === 1 || encrypted > 0,
    bucket_had_plain_documents: settings.hasBucket && converted_at !== null,
    backups: settings.backupRecipients.length > 0 ? 'public_key' : withoutRecipients,
  };
}

/** Those that only an ENCRYPTION_KEY opens, oldest first. */
export function backupsUnderKeys(db: Db) {
  return db
    .selectFrom('backups')
    .select(['key_id', 'file', 'created_at'])
    .where('key_id', 'is not', null)
    .$narrowType<{ key_id: string; file: string }>()
    .orderBy('id')
    .execute();
}
