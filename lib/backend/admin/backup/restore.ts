import { sql } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import { migrations } from '../../migrations/list';
import type { Feature } from '../../platform/context';
import { runMigrations } from '../../platform/database/upgrade';
import type { Snapshot, WholeDatabase } from '../../platform/database/whole';
import { type SecretColumn, secretColumnsOf } from '../../platform/encryption/secret-columns';
import { noteEncryption } from '../../platform/encryption/state';
import { masterKeyOf, openVault, type Vault } from '../../platform/encryption/vault';
import { errorCode } from '../../platform/failures';
import { noProgress, type Progress } from '../../platform/progress';
import { openFiles, type StorageOptions, wholeDatabase } from '../../platform/storage';
import { type Manifest, tableOfEntry } from './format';
import { type Backup, readBackup } from './read';
import { deleteLeftOver, giveKeys, putDocuments } from './restore-documents';
import { jsonOfBatch, mapSecrets } from './rows';
import { type Contents, verifyBackup } from './verify';

/** They have rows from the first start on. */
const FILLED_BY_A_START = ['tasks', 'clock', 'encryption'];

export interface RestoreOptions {
  backup: Backup;
  overwrite?: boolean;
  progress?: Progress;
}

/** A portal that was started and never set up holds nothing. A table that the backup lacks may be anyone's. */
async function inspect({ db, tables }: Snapshot, manifest: Manifest) {
  const isOurs = (name: string) =>
    FILLED_BY_A_START.includes(name) || manifest.tables.some((table) => table.name === name);
  let holdsData = false;
  for (const { name } of tables.filter((table) => table.name === 'business' || !isOurs(table.name))) {
    holdsData ||= (await sql`select 1 from ${sql.id(name)} limit 1`.execute(db)).rows.length > 0;
  }
  const stored: { id: string }[] = [];
  for (const table of ['files', 'previews'] as const) {
    if (!tables.some(({ name }) => name === table)) continue;
    for (const row of await db.selectFrom(table).select('id').execute()) stored.push(row);
  }
  return { holdsData, documents: stored };
}

async function dataInPlace(whole: WholeDatabase, manifest: Manifest) {
  if (await whole.isInUse()) {
    throw new ApiError('conflict', 'A portal is running on this data. Stop every instance, and then restore.');
  }
  return whole
    .snapshot((snapshot) => inspect(snapshot, manifest))
    .catch((error) => {
      if (/^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error) ?? '')) return { holdsData: true, documents: [] };
      throw error;
    });
}

interface Wrapping {
  secrets: SecretColumn[];
  vault: Vault;
}

async function* batchesOf(backup: Backup, contents: Contents, { secrets, vault }: Wrapping, progress: Progress) {
  const advance = progress('Restoring batches of rows', contents.batches);
  let done = 0;
  for await (const { name, content } of readBackup(backup)) {
    const table = contents.manifest.tables.find((shape) => shape.name === tableOfEntry(name));
    if (!table) continue;
    const json = await jsonOfBatch(content);
    const secret = secrets.find((column) => column.table === table.name);
    yield { table, json: secret ? JSON.stringify(mapSecrets(JSON.parse(json), secret, vault.wrap)) : json };
    advance(++done);
    if (done === contents.batches) return;
  }
}

/**
 * The documents come first and the database in one step, so a restore that fails leaves the old data whole. Whatever
 * the backup was encrypted with, the data arrives under today's ENCRYPTION_KEY, and nothing is written plain on the way.
 */
export async function restore(options: StorageOptions, features: readonly Feature[], how: RestoreOptions) {
  const { backup, overwrite, progress = noProgress } = how;
  const contents = await verifyBackup(backup, progress);
  const { manifest, documents } = contents;
  const files = await openFiles(options);
  const whole = await wholeDatabase(options);
  const old = await dataInPlace(whole, manifest);
  if (old.holdsData && !overwrite) {
    const place = options.databaseUrl ? 'The database at DATABASE_URL' : options.dataDir;
    throw new ApiError(
      'conflict',
      `${place} already holds data. Restore somewhere else, or add --overwrite to replace it.`,
    );
  }

  const vault = openVault(masterKeyOf(options.encryptionKey));
  const newKeys = await putDocuments(backup, files, progress('Restoring documents', documents.size));
  await whole.replace({
    tables: manifest.tables,
    createTables: (empty) => runMigrations(empty, migrations, manifest.migrations),
    batches: batchesOf(backup, contents, { secrets: secretColumnsOf(features), vault }, progress),
    async finish(tx) {
      const later = Object.keys(migrations).filter((name) => !manifest.migrations.includes(name));
      await runMigrations(tx, migrations, later);
      await giveKeys(tx, vault, newKeys);
      await noteEncryption(tx, { key_id: vault.keyId ?? null });
      const made = { state: 'done', file: backup.file, key_id: manifest.key_id } as const;
      await tx.updateTable('backups').set(made).where('id', '=', manifest.attempt).execute();
    },
  });
  await deleteLeftOver(files, old.documents, documents);
  return contents;
}
