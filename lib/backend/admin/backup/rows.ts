import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { AnyRow } from '../../platform/database/whole';
import type { SecretColumn } from '../../platform/encryption/secret-columns';

export const jsonOfBatch = async (content: Buffer) => (await promisify(gunzip)(content)).toString();

/**
 * A backup holds secrets as they are, inside whatever encrypts the backup, so that it restores under any key.
 * This takes them out of the vault, or puts them into one.
 */
export function mapSecrets(rows: AnyRow[], { column }: SecretColumn, change: (value: string) => string): AnyRow[] {
  return rows.map((row) => (typeof row[column] === 'string' ? { ...row, [column]: change(row[column]) } : row));
}
