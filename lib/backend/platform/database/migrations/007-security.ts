import { makeTrailAppendOnly } from '../../../trail/append-only';
import type { Db, Dialect } from '../database';
import { mayReferTo, primaryKey, refersTo, required } from './columns';

/** Each way to search the trail reads its page, newest first, straight from an index. */
function trailIndexes(db: Db) {
  const index = (...columns: string[]) =>
    db.schema
      .createIndex(['access_trail_by', ...columns, 'time'].join('_'))
      .on('access_trail')
      .columns([...columns, 'created_at', 'id']);
  return [
    index(),
    index('action'),
    ...['user_id', 'subject_id', 'case_id'].map((column) => index(column).where(column, 'is not', null)),
  ];
}

export async function createSecurityTables(db: Db, { createTableWithId }: Dialect): Promise<void> {
  const logins = db.schema.alterTable('logins');
  const statements = [
    createTableWithId(db, 'access_trail')
      .addColumn('action', 'text', required)
      .addColumn('user_id', 'integer', mayReferTo('users'))
      .addColumn('subject_id', 'integer', mayReferTo('users'))
      .addColumn('case_id', 'integer', mayReferTo('cases'))
      .addColumn('detail', 'text')
      .addColumn('address', 'text')
      .addColumn('created_at', 'bigint', required),
    ...trailIndexes(db),

    db.schema
      .createTable('second_factors')
      .addColumn('user_id', 'integer', (column) => refersTo('users')(column).primaryKey())
      .addColumn('secret', 'text', required)
      .addColumn('last_step', 'bigint', required)
      .addColumn('created_at', 'bigint', required),
    db.schema
      .createTable('recovery_codes')
      .addColumn('user_id', 'integer', refersTo('users'))
      .addColumn('code_hash', 'text', required)
      .addPrimaryKeyConstraint('recovery_codes_key', ['user_id', 'code_hash']),
    db.schema.createTable('second_factor_roles').addColumn('role', 'text', primaryKey),

    logins.addColumn('user_agent', 'text'),
    logins.addColumn('address', 'text'),
    logins.addColumn('pending_secret', 'text'),
  ];
  for (const statement of statements) await statement.execute();
  await makeTrailAppendOnly(db);
}
