import { type SqlBool, sql } from 'kysely';
import { type AnyDb, createTableWithId, mayReferTo, required } from './schema';

export async function createPrivacyTables(db: AnyDb): Promise<void> {
  const business = db.schema.alterTable('business');
  const statements = [
    business.addColumn('logo', 'text'),
    business.addColumn('retention_months', 'integer'),
    db.schema.alterTable('privacy_notices').addColumn('user_id', 'integer', mayReferTo('users')),
    db.schema.alterTable('cases').addColumn('erased_at', 'bigint'),
    db.schema
      .createIndex('cases_retained')
      .on('cases')
      .columns(['status_since', 'id'])
      .where(sql<SqlBool>`erased_at is null and status_group in ('cancelled', 'fees_collected')`),
    createTableWithId(db, 'unscrubbed_erasures').addColumn('created_at', 'bigint', required),
  ];
  for (const statement of statements) await statement.execute();
}
