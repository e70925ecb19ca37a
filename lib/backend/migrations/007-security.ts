import { sql } from 'kysely';
import { type AnyDb, createTableWithId, isPostgres, mayReferTo, primaryKey, refersTo, required } from './schema';

/** Each way to search the trail reads its page, newest first, straight from an index. */
function trailIndexes(db: AnyDb) {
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

export async function createSecurityTables(db: AnyDb): Promise<void> {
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

const REFUSAL = "'The access trail is append-only'";

// A restore drops the tables and migrates again, and finds the function still there.
const onPostgres = [
  `create or replace function refuse_trail_change() returns trigger language plpgsql as $$ begin raise exception ${REFUSAL}; end $$`,
  `create trigger access_trail_is_kept before update or delete on access_trail
     for each row execute function refuse_trail_change()`,
];

const onSqlite = ['update', 'delete'].map(
  (change) =>
    `create trigger access_trail_refuses_${change} before ${change} on access_trail
       begin select raise(abort, ${REFUSAL}); end`,
);

/** Stops a fault in the code or a careless statement. Whoever owns the database can still drop it. */
async function makeTrailAppendOnly(db: AnyDb): Promise<void> {
  const statements = isPostgres(db) ? onPostgres : onSqlite;
  for (const statement of statements) await sql.raw(statement).execute(db);
}
