import { existsSync } from 'node:fs';
import { chmod, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import type { Database } from './database/database';
import type { Migrations } from './database/upgrade';
import { appliedMigrations, upgrade } from './database/upgrade';
import type { WholeDatabase } from './database/whole';
import { requireKeyInUse } from './encryption/state';
import { masterKeyOf, openVault } from './encryption/vault';
import { openDiskStore } from './files/disk-store';
import type { FileStore } from './files/file-store';
import type { S3Options } from './files/s3-store';

export interface StorageOptions {
  dataDir: string;
  /** PostgreSQL, in place of SQLite in `dataDir`. */
  databaseUrl?: string;
  /** A bucket, in place of a folder in `dataDir`. */
  s3?: S3Options;
  /** ENCRYPTION_KEY, under which the database holds the documents' keys and its other secrets. */
  encryptionKey?: string;
}

export interface Storage extends Database {
  files: FileStore;
}

const refuse = (what: string) => (error: Error) => {
  throw new ApiError('unavailable', `${what} cannot be used: ${error.message}`);
};

export const sqlitePath = (dataDir: string) => join(dataDir, 'portal.sqlite');

export async function openFiles({ dataDir, s3 }: StorageOptions): Promise<FileStore> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await chmod(dataDir, 0o700);
  if (!s3) return openDiskStore(join(dataDir, 'documents'));
  const files = (await import('./files/s3-store')).openS3Store(s3);
  await files.check().catch(refuse('The bucket that the S3_ settings name'));
  return files;
}

async function openDatabase({ dataDir, databaseUrl }: StorageOptions): Promise<Database> {
  if (!databaseUrl) return (await import('./database/sqlite')).openSqlite(sqlitePath(dataDir));
  const { openPostgres } = await import('./database/postgres');
  return openPostgres(databaseUrl).catch(refuse('The database at DATABASE_URL'));
}

export async function wholeDatabase({ dataDir, databaseUrl }: StorageOptions): Promise<WholeDatabase> {
  if (!databaseUrl) return (await import('./database/sqlite-whole')).wholeSqlite(sqlitePath(dataDir));
  return (await import('./database/postgres-whole')).wholePostgres(() => openDatabase({ dataDir, databaseUrl }));
}

/** The database and the documents as they are, without migrating. `db.destroy()` closes it. */
export async function openStorage(options: StorageOptions): Promise<Storage> {
  const files = await openFiles(options);
  return { ...(await openDatabase(options)), files };
}

/** The same, but undefined where no portal has ever run, and then it leaves nothing behind. */
export async function openExistingStorage(options: StorageOptions): Promise<Storage | undefined> {
  if (!options.databaseUrl && !existsSync(sqlitePath(options.dataDir))) return undefined;
  const storage = await openStorage(options);
  if ((await appliedMigrations(storage.db)).length > 0) return storage;
  await storage.db.destroy();
  return undefined;
}

/** With the data brought up to this version, unless it is under another key. The vault is that of the data. */
export async function openCurrentStorage(options: StorageOptions, migrations: Migrations) {
  const storage = await openStorage(options);
  try {
    const vault = openVault(await requireKeyInUse(storage.db, masterKeyOf(options.encryptionKey)));
    await upgrade(storage.db, migrations, options.databaseUrl ? undefined : join(options.dataDir, 'before-migration'));
    // Adding a case touches so many indexes that SQLite would keep the statement's undo in a temporary file.
    // Only now, since a migration may sort more than memory holds.
    if (storage.engine === 'sqlite') await sql`pragma temp_store = memory`.execute(storage.db);
    return { ...storage, vault };
  } catch (error) {
    await storage.db.destroy();
    throw error;
  }
}
