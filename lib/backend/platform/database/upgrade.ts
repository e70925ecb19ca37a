import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Kysely, Migrator, sql } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import type { Db } from './database';

/** By name, oldest first. */
export type Migrations = Record<string, (db: Kysely<never>) => Promise<void>>;

const untyped = (db: Db) => db as unknown as Kysely<never>;

/** Runs just these, as for the tables of an earlier version. Unlike the migrator, it works inside a transaction. */
export async function runMigrations(db: Db, migrations: Migrations, names: string[]): Promise<void> {
  await sql`create table if not exists kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null)`.execute(
    db,
  );
  for (const name of names) {
    await migrations[name]?.(untyped(db));
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(db);
  }
}

async function migrate(db: Db, migrations: Migrations): Promise<void> {
  const steps = Object.entries(migrations).map(([name, up]) => [name, { up }]);
  const migrator = new Migrator({ db, provider: { getMigrations: async () => Object.fromEntries(steps) } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

/** Oldest first. None for an empty database. */
export async function appliedMigrations(db: Db): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name).sort();
}

export const unknownAmong = (applied: string[], migrations: Migrations) =>
  applied.filter((name) => !Object.hasOwn(migrations, name));

/** Replaces an earlier upgrade's copy, once this one is whole. */
async function copySqlite(db: Db, folder: string, name: string): Promise<void> {
  const partial = join(folder, `${name}.part`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(partial, '', { mode: 0o600 });
  try {
    await sql`vacuum into ${partial}`.execute(db);
    await rename(partial, join(folder, name));
  } finally {
    await rm(partial, { force: true });
  }
  for (const other of await readdir(folder)) if (other !== name) await rm(join(folder, other), { recursive: true });
}

/** Brings the data up to this version. With `copyFolder`, SQLite data is copied there before it is changed. */
export async function upgrade(db: Db, migrations: Migrations, copyFolder?: string): Promise<void> {
  const applied = await appliedMigrations(db);
  const unknown = unknownAmong(applied, migrations);
  if (unknown.length > 0) {
    throw new ApiError(
      'conflict',
      `This data was written by a newer version of the portal (migration ${unknown.join(', ')}), and is left as it is. ` +
        'Install that version again, or restore a backup from before the upgrade.',
    );
  }
  if (applied.length === Object.keys(migrations).length) return;
  if (copyFolder && applied.length > 0) await copySqlite(db, copyFolder, `portal-${applied.at(-1)}.sqlite`);
  await migrate(db, migrations);
}
