import { type AnyDb, createTableWithId, primaryKey, refersTo, required, unique } from './schema';

export async function createTeamTables(db: AnyDb): Promise<void> {
  const statements = [
    createTableWithId(db, 'business')
      .addColumn('name', 'text', required)
      .addColumn('phone', 'text')
      .addColumn('email', 'text')
      .addColumn('is_demo', 'integer', required)
      .addColumn('created_at', 'bigint', required),
    createTableWithId(db, 'privacy_notices')
      .addColumn('en', 'text', required)
      .addColumn('ms', 'text', required)
      .addColumn('created_at', 'bigint', required),
    db.schema.createTable('setup_tokens').addColumn('token_hash', 'text', primaryKey),
    createTableWithId(db, 'branches')
      .addColumn('name', 'text', required)
      .addColumn('name_key', 'text', unique)
      .addColumn('is_processing', 'integer', required)
      .addColumn('created_at', 'bigint', required),
    createTableWithId(db, 'users')
      .addColumn('name', 'text', required)
      .addColumn('name_key', 'text', required)
      .addColumn('email', 'text', unique)
      .addColumn('password_hash', 'text', required)
      .addColumn('role', 'text', required)
      .addColumn('status', 'text', required)
      .addColumn('branch_id', 'integer', refersTo('branches'))
      .addColumn('created_at', 'bigint', required),
    db.schema.createIndex('users_by_branch').on('users').columns(['branch_id', 'name_key']),
    db.schema.createIndex('users_by_role').on('users').column('role'),
    db.schema
      .createTable('referral_codes')
      .addColumn('code_key', 'text', primaryKey)
      .addColumn('code', 'text', required)
      .addColumn('made_for_id', 'integer', (column) => refersTo('users')(column).unique())
      .addColumn('holder_id', 'integer', refersTo('users')),
    createTableWithId(db, 'logins')
      .addColumn('token_hash', 'text', unique)
      .addColumn('user_id', 'integer', refersTo('users'))
      .addColumn('device_name', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('last_seen_at', 'bigint', required),
    db.schema.createIndex('logins_by_user').on('logins').column('user_id'),
    db.schema
      .createTable('reset_links')
      .addColumn('token_hash', 'text', primaryKey)
      .addColumn('user_id', 'integer', refersTo('users'))
      .addColumn('expires_at', 'bigint', required),
  ];
  for (const statement of statements) await statement.execute();
}
