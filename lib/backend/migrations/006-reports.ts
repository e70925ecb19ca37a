import { sql } from 'kysely';
import { type AnyDb, primaryKey, refersTo, required, unique } from './schema';

export async function createReportTables(db: AnyDb): Promise<void> {
  const statements = [
    // Undoing is rare, so a report can ask this of every status change.
    db.schema
      .createIndex('case_events_undone')
      .on('case_events')
      .columns(['case_id', 'id'])
      .where(sql.ref('move'), '=', 'undo'),

    db.schema
      .createTable('push_keys')
      .addColumn('name', 'text', primaryKey)
      .addColumn('public_key', 'text', required)
      .addColumn('private_key', 'text', required),
    db.schema
      .createTable('push_subscriptions')
      .addColumn('login_id', 'integer', (column) => refersTo('logins')(column).onDelete('cascade').primaryKey())
      .addColumn('endpoint', 'text', unique)
      .addColumn('p256dh', 'text', required)
      .addColumn('auth', 'text', required)
      .addColumn('told_id', 'integer', required),
  ];
  for (const statement of statements) await statement.execute();
}
