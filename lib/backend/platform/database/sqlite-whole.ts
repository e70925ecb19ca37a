import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type Kysely, sql } from 'kysely';
import { codedError, errorCode, isDiskFull } from '../failures';
import { syncFolder } from '../files/write-durably';
import type { Database, Db } from './database';
import { refreshStatistics } from './database';
import { openSqlite } from './sqlite';
import { Sqlite } from './sqlite-driver';
import { type AnyRow, type Replacement, ROWS_PER_BATCH, type TableShape, using, type WholeDatabase } from './whole';

async function listTables(db: Db): Promise<TableShape[]> {
  const { rows } = await sql<{ name: string; columns: string }>`
    select t.name, (select json_group_array(name) from pragma_table_xinfo(t.name) where not hidden) as columns
    from pragma_table_list as t
    where t.schema = 'main' and t.type = 'table' and t.name not glob 'sqlite_*' and t.name not glob 'kysely_*'
    order by t.name`.execute(db);
  const counted = await sql`select 1 from pragma_table_list('sqlite_sequence')`.execute(db);
  const counters = sql<{ name: string; seq: number }>`select name, seq from sqlite_sequence`;
  const lastIds = counted.rows.length > 0 ? (await counters.execute(db)).rows : [];
  return rows.map(({ name, columns }) => ({
    name,
    columns: JSON.parse(columns),
    lastId: lastIds.find((counter) => counter.name === name)?.seq ?? null,
  }));
}

async function* rowsOf(db: Db, { name, columns }: TableShape) {
  let batch: AnyRow[] = [];
  for await (const row of (db as unknown as Kysely<Record<string, AnyRow>>).selectFrom(name).select(columns).stream()) {
    if (batch.push(row) < ROWS_PER_BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

async function fill(database: Database, { tables, createTables, batches, finish }: Replacement): Promise<void> {
  const { db } = database;
  await createTables(db);
  // A file that nobody uses yet needs no journal on the disk, which would hold all the data a second time.
  for (const setting of ['foreign_keys = off', 'journal_mode = memory']) await sql.raw(`pragma ${setting}`).execute(db);
  await db.transaction().execute(async (tx) => {
    for (const { name } of tables) await sql`delete from ${sql.id(name)}`.execute(tx);
    for await (const { table, json } of batches) {
      const values = table.columns.map((column) => sql`value ->> ${sql.lit(column)}`);
      await sql`insert into ${sql.id(table.name)} (${sql.join(table.columns.map((column) => sql.id(column)))})
        select ${sql.join(values)} from json_each(${json})`.execute(tx);
    }
    for (const { name, lastId } of tables.filter((table) => table.lastId)) {
      await sql`delete from sqlite_sequence where name = ${name}`.execute(tx);
      await sql`insert into sqlite_sequence (name, seq) values (${name}, cast(${lastId} as integer))`.execute(tx);
    }
  });
  const { rows } = await sql<{ table: string }>`select * from pragma_foreign_key_check limit 1`.execute(db);
  if (rows[0]) throw codedError('SQLITE_CONSTRAINT', `A row of ${rows[0].table} refers to one that is missing`);
  await sql`pragma foreign_keys = on`.execute(db);
  await db.transaction().execute(finish);
  await refreshStatistics(database);
}

function isInUse(path: string): boolean {
  if (!existsSync(path)) return false;
  const connection = new Sqlite(path, { timeout: 0 });
  try {
    connection.exec('pragma locking_mode = exclusive; begin exclusive; commit');
    return false;
  } catch (error) {
    // A damaged file fails in other ways, and is what a restore is for.
    return errorCode(error) === 'SQLITE_BUSY';
  } finally {
    connection.close();
  }
}

async function removeAll(path: string, suffixes: string[]): Promise<void> {
  for (const suffix of suffixes) await rm(path + suffix, { force: true });
}

/** A connection that shares the file needs a little room beside it, and one that keeps it to itself needs none. */
const openToRead = (path: string) =>
  openSqlite(path).catch((error) => (isDiskFull(error) ? openSqlite(path, { isAlone: true }) : Promise.reject(error)));

export function wholeSqlite(path: string): WholeDatabase {
  return {
    snapshot: (read) =>
      using(openToRead(path), async ({ db }) => {
        // Deferred, so it keeps no writer out. Closing the connection ends it.
        await sql`begin`.execute(db);
        return read({ db, tables: await listTables(db), rowsOf: (table) => rowsOf(db, table) });
      }),
    isInUse: async () => isInUse(path),
    async replace(replacement) {
      const next = `${path}.restoring`;
      const removeNext = () => removeAll(next, ['', '-wal', '-shm']);
      await removeNext();
      try {
        await using(openSqlite(next), (database) => fill(database, replacement));
        if (isInUse(path)) throw codedError('SQLITE_BUSY', 'A portal was started on this data meanwhile');
        await removeAll(path, ['-wal', '-shm']);
        await rename(next, path);
        await syncFolder(dirname(path));
      } finally {
        await removeNext();
      }
    },
  };
}
