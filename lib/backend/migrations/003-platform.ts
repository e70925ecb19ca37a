import { type AnyDb, createTableWithId, primaryKey, refersTo, required } from './schema';

export async function createPlatformTables(db: AnyDb): Promise<void> {
  const statements = [
    db.schema
      .createTable('idempotency_keys')
      .addColumn('key_hash', 'text', primaryKey)
      .addColumn('body_hash', 'text', required)
      .addColumn('case_id', 'integer', refersTo('cases'))
      .addColumn('created_at', 'bigint', required),
    db.schema
      .createTable('rate_windows')
      .addColumn('key', 'text', primaryKey)
      .addColumn('used', 'bigint', required)
      .addColumn('ends_at', 'bigint', required),
    createTableWithId(db, 'outbox')
      .addColumn('kind', 'text', required)
      .addColumn('subject_id', 'integer', required)
      .addColumn('attempts', 'integer', required)
      .addColumn('next_attempt_at', 'bigint', required)
      .addColumn('created_at', 'bigint', required),
    db.schema.createIndex('outbox_once').on('outbox').columns(['kind', 'subject_id']).unique(),
    db.schema.createTable('jobs').addColumn('name', 'text', primaryKey).addColumn('next_run_at', 'bigint', required),
  ];
  for (const statement of statements) await statement.execute();
}
