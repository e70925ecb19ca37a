import { sql } from 'kysely';
import type { Database, Db } from './database';
import { refreshStatistics } from './database';
import { isOpenElsewhere } from './postgres-presence';
import { type AnyRow, type Replacement, ROWS_PER_BATCH, type TableShape, using, type WholeDatabase } from './whole';

const ownSchema = sql`(select oid from pg_namespace where nspname = current_schema())`;

const columnList = ({ columns }: TableShape) => sql.join(columns.map((column) => sql.id(column)));

async function listTables(db: Db): Promise<TableShape[]> {
  const { rows } = await sql<TableShape>`
    select relname as name, json_agg(attname order by attnum) as columns,
      max(pg_sequence_last_value(pg_get_serial_sequence(attrelid::regclass::text, attname))) as "lastId"
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = ${ownSchema} and relkind = 'r' and relname !~ '^kysely_'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`.execute(db);
  return rows;
}

async function* rowsOf(tx: Db, table: TableShape) {
  await sql`declare reading no scroll cursor for select ${columnList(table)} from ${sql.id(table.name)}`.execute(tx);
  for (;;) {
    const { rows } = await sql<AnyRow>`fetch ${sql.lit(ROWS_PER_BATCH)} from reading`.execute(tx);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close reading`.execute(tx);
}

/** Resolves to the statements that bring them back, and so check every row at once. */
async function dropForeignKeys(tx: Db): Promise<string[]> {
  const { rows } = await sql<{ remove: string; add: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as remove,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace = ${ownSchema}`.execute(tx);
  for (const { remove } of rows) await sql.raw(remove).execute(tx);
  return rows.map(({ add }) => add);
}

/** With the functions behind their triggers and indexes, which the migrations make again. */
async function dropTables(tx: Db): Promise<void> {
  const functions = await sql<{ signature: string }>`
    select distinct pg_proc.oid::regprocedure::text as signature
    from pg_proc join pg_depend on refobjid = pg_proc.oid and refclassid = 'pg_proc'::regclass
    where pronamespace = ${ownSchema} and classid in ('pg_trigger'::regclass, 'pg_class'::regclass)`.execute(tx);
  const old = [...(await listTables(tx)).map(({ name }) => name), 'kysely_migration', 'kysely_migration_lock'];
  await sql`drop table if exists ${sql.join(old.map((name) => sql.id(name)))} cascade`.execute(tx);
  for (const { signature } of functions.rows) await sql.raw(`drop function ${signature}`).execute(tx);
}

async function replace(tx: Db, { tables, createTables, batches, finish }: Replacement): Promise<void> {
  await dropTables(tx);
  await createTables(tx);
  const foreignKeys = await dropForeignKeys(tx);
  for (const { name } of tables) await sql`delete from ${sql.id(name)}`.execute(tx);
  for await (const { table, json } of batches) {
    const name = sql.id(table.name);
    await sql`insert into ${name} (${columnList(table)})
      select ${columnList(table)} from json_populate_recordset(null::${name}, ${json})`.execute(tx);
  }
  for (const statement of foreignKeys) await sql.raw(statement).execute(tx);
  for (const { name, lastId } of tables.filter((table) => table.lastId)) {
    await sql`select setval(pg_get_serial_sequence(${name}, 'id'), ${lastId})`.execute(tx);
  }
  await finish(tx);
}

export function wholePostgres(open: () => Promise<Database>): WholeDatabase {
  return {
    snapshot: (read) =>
      using(open(), ({ db }) =>
        db
          .transaction()
          .setIsolationLevel('repeatable read')
          .execute(async (tx) => read({ db: tx, tables: await listTables(tx), rowsOf: (table) => rowsOf(tx, table) })),
      ),
    isInUse: () => using(open(), ({ db }) => isOpenElsewhere(db)),
    replace: (replacement) =>
      using(open(), async (database) => {
        await database.db.transaction().execute((tx) => replace(tx, replacement));
        await refreshStatistics(database);
      }),
  };
}
