import { type ColumnDefinitionBuilder as Column, type Kysely, PostgresAdapter } from 'kysely';

// Released migrations are built from these, so they may be added to and never changed.

/** Without today's tables, which are not those that a migration finds. */
export type AnyDb = Kysely<never>;

export const isPostgres = (db: AnyDb) => db.getExecutor().adapter instanceof PostgresAdapter;

/** A table with an `id` that counts up and is never used twice. */
export function createTableWithId(db: AnyDb, name: string) {
  const table = db.schema.createTable(name);
  return isPostgres(db)
    ? table.addColumn('id', 'bigint', (column) => column.primaryKey().generatedByDefaultAsIdentity())
    : table.addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement());
}

export const required = (column: Column) => column.notNull();

export const unique = (column: Column) => column.notNull().unique();

export const primaryKey = (column: Column) => column.notNull().primaryKey();

export const mayReferTo = (table: string) => (column: Column) => column.references(`${table}.id`);

export const refersTo = (table: string) => (column: Column) => mayReferTo(table)(column).notNull();
