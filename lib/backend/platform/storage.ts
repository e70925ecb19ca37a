import { chmod, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ApiError } from '@/lib/contract/errors';
import type { Database } from './database/database';
import { upgrade } from './database/upgrade';
import { openDiskStore } from './files/disk-store';
import type { FileStore } from './files/file-store';
import type { S3Options } from './files/s3-store';

export interface StorageOptions {
  dataDir: string;
  /** PostgreSQL, in place of SQLite in `dataDir`. */
  databaseUrl?: string;
  /** A bucket, in place of a folder in `dataDir`. */
  s3?: S3Options;
}

export interface Storage extends Database {
  files: FileStore;
}

const refuse = (what: string) => (error: Error) => {
  throw new ApiError('unavailable', `${what} cannot be used: ${error.message}`);
};

async function openFiles({ dataDir, s3 }: StorageOptions): Promise<FileStore> {
  if (!s3) return openDiskStore(join(dataDir, 'documents'));
  const files = (await import('./files/s3-store')).openS3Store(s3);
  await files.check().catch(refuse('The bucket that the S3_ settings name'));
  return files;
}

async function openDatabase({ dataDir, databaseUrl }: StorageOptions): Promise<Database> {
  if (!databaseUrl) return (await import('./database/sqlite')).openSqlite(join(dataDir, 'portal.sqlite'));
  const { openPostgres } = await import('./database/postgres');
  return openPostgres(databaseUrl).catch(refuse('The database at DATABASE_URL'));
}

/** The database and the documents as they are, without migrating. `db.destroy()` closes it. */
export async function openStorage(options: StorageOptions): Promise<Storage> {
  await mkdir(options.dataDir, { recursive: true, mode: 0o700 });
  await chmod(options.dataDir, 0o700);
  const files = await openFiles(options);
  return { ...(await openDatabase(options)), files };
}

/** The same, with the data brought up to this version. */
export async function openCurrentStorage(options: StorageOptions): Promise<Storage> {
  const storage = await openStorage(options);
  try {
    await upgrade(storage, options.databaseUrl ? undefined : join(options.dataDir, 'before-migration'));
    return storage;
  } catch (error) {
    await storage.db.destroy();
    throw error;
  }
}
