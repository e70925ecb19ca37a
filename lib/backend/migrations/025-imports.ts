import { type ColumnDefinitionBuilder, sql } from 'kysely';
import { type AnyDb, createTableWithId, isPostgres, mayReferTo, refersTo, required } from './schema';

/** SQLite cannot drop a constraint, so the table is made again from its own statements. */
async function rebuildTrailOnSqlite(db: AnyDb): Promise<void> {
  const { rows } = await sql<{ sql: string }>`
    select sql from sqlite_master where tbl_name = 'access_trail' and sql is not null order by type <> 'table'`.execute(
    db,
  );
  const [table = '', ...indexesAndTriggers] = rows.map((row) => row.sql);
  const statements = [
    'alter table access_trail rename to old_access_trail',
    table.replace(' references "cases" ("id")', ''),
    'insert into access_trail select * from old_access_trail',
    'drop table old_access_trail',
    ...indexesAndTriggers,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

/** The trail still says who opened a case after an undo has removed it. No id is used twice. */
async function letTrailOutliveCases(db: AnyDb): Promise<void> {
  if (!isPostgres(db)) return rebuildTrailOnSqlite(db);
  await db.schema.alterTable('access_trail').dropConstraint('access_trail_case_id_fkey').execute();
}

/** Without an index, each removed case or payment would have these tables read whole. */
const REFERENCES = [
  ['write_keys', 'case_id'],
  ['sent_drafts', 'case_id'],
  ['prospects', 'doubtful_case_id'],
  ['fee_payments', 'reverses_id'],
  ['billing_documents', 'payment_id'],
  ['payment_slips', 'payment_id'],
  ['commission_shares', 'payment_id'],
] as const;

export async function createImportTables(db: AnyDb): Promise<void> {
  const fromZero = (column: ColumnDefinitionBuilder) => required(column).defaultTo(0);
  const counters = ['attempt', 'work_done', 'work_total', 'cases', 'prospects', 'known', 'skipped'];
  const ofImport = (name: string) =>
    db.schema
      .createTable(name)
      .addColumn('import_id', 'integer', refersTo('imports'))
      .addColumn('position', 'integer', required)
      .addColumn('content', 'text', required)
      .addPrimaryKeyConstraint(`${name}_key`, ['import_id', 'position']);
  const index = (table: string, column: string) =>
    db.schema.createIndex(`${table}_by_${column}`).on(table).column(column).where(column, 'is not', null);

  const statements = [
    [...counters, 'kept_cases', 'kept_prospects']
      .reduce((table, name) => table.addColumn(name, 'integer', fromZero), createTableWithId(db, 'imports'))
      .addColumn('user_id', 'integer', mayReferTo('users'))
      .addColumn('name', 'text', required)
      .addColumn('size', 'integer', required)
      .addColumn('state', 'text', required)
      .addColumn('version', 'integer', (column) => required(column).defaultTo(1))
      .addColumn('choices', 'text')
      .addColumn('findings', 'text')
      .addColumn('kept_case_ids', 'text')
      .addColumn('updated_at', 'bigint', required)
      .addColumn('created_at', 'bigint', required),
    ofImport('import_parts'),
    ofImport('import_rows').addColumn('outcome', 'text', required).addColumn('ic', 'text'),
    index('import_rows', 'ic'),
    createTableWithId(db, 'import_batches')
      .addColumn('import_id', 'integer', refersTo('imports'))
      .addColumn('case_ids', 'text', required)
      .addColumn('prospect_ids', 'text', required),
    index('import_batches', 'import_id'),
    ...REFERENCES.map(([table, column]) => index(table, column)),
  ];
  for (const statement of statements) await statement.execute();
  await letTrailOutliveCases(db);
}
