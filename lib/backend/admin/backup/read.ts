import { ApiError } from '@/lib/contract/errors';
import { decrypt } from '../../platform/encryption/cipher';
import type { MasterKey } from '../../platform/encryption/vault';
import { damaged, type Entry, notABackup, readArchive } from './archive';
import { entryNames } from './format';

/** A backup, and whatever there is to open it with. */
export interface Backup {
  file: string;
  identities: string[];
  keys: MasterKey[];
}

function keyFor({ file, keys }: Backup, manifest: Buffer): MasterKey | undefined {
  // Not parsed, since it has yet to be checked against its checksum.
  const needed = /"key_id": "(\w+)"/.exec(manifest.toString())?.[1];
  const key = keys.find(({ id }) => id === needed);
  if (key || !needed) return key;
  throw new ApiError(
    'conflict',
    `${file} is encrypted under the key with the id ${needed}. Set that key as ENCRYPTION_KEY, ` +
      'or as OLD_ENCRYPTION_KEY if it has been replaced since.',
  );
}

function decrypted(file: string, key: MasterKey, { name, content }: Entry): Entry {
  try {
    return { name, content: decrypt(key.bytes, name, content) };
  } catch {
    throw damaged(file, `${name} cannot be decrypted`);
  }
}

/** Its entries as a plain backup has them. Only a reading to the end proves anything. */
export async function* readBackup(backup: Backup, onBytes?: (read: number) => void): AsyncGenerator<Entry> {
  let key: MasterKey | undefined;
  let isFirst = true;
  for await (const entry of readArchive(backup.file, { identities: backup.identities, onBytes })) {
    if (isFirst && entry.name !== entryNames.manifest) throw notABackup(backup.file);
    yield key ? decrypted(backup.file, key, entry) : entry;
    if (isFirst) key = keyFor(backup, entry.content);
    isFirst = false;
  }
}
