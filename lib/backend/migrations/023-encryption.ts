import { sql } from 'kysely';
import { type AnyDb, primaryKey, required } from './schema';

export async function createEncryptionTables(db: AnyDb): Promise<void> {
  const alter = (table: string) => db.schema.alterTable(table);
  const statements = [
    alter('files').addColumn('content_key', 'text'),
    alter('files').addColumn('is_plain', 'integer', (column) => required(column).defaultTo(1)),
    db.schema.createIndex('files_plain').on('files').column('id').where(sql.ref('is_plain'), '=', 1),
    alter('backups').addColumn('file', 'text'),
    alter('backups').addColumn('key_id', 'text'),
    db.schema
      .createTable('encryption')
      .addColumn('id', 'integer', primaryKey)
      .addColumn('key_id', 'text')
      .addColumn('is_scrub_due', 'integer', (column) => required(column).defaultTo(0))
      .addColumn('converted_at', 'bigint'),
  ];
  for (const statement of statements) await statement.execute();
  await sql`insert into encryption (id) values (1)`.execute(db);
}
