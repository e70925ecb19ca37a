import { sql } from 'kysely';
import { type AnyDb, createTableWithId, primaryKey, required } from './schema';

const COLUMNS = 'kind, subject_id, revision, attempts, leased_until, first_asked_at, asked_at, due_at';

/** Mail and pushes that wait are due at once. The jobs' due times are not kept: each runs at the first start. */
const carriedOver = [
  `insert into tasks (${COLUMNS})
     select kind, subject_id, 1, 0, 0, created_at, created_at, created_at from outbox order by id`,
  `insert into tasks (${COLUMNS})
     select 'push', login_id, 1, 0, 0, max(event.created_at), max(event.created_at), max(event.created_at)
     from push_subscriptions
     join logins on logins.id = login_id
     join notifications on notifications.user_id = logins.user_id and notifications.id > told_id
     join case_events as event on event.id = notifications.event_id
     where login_id not in (select subject_id from outbox where kind = 'push')
     group by login_id`,
];

export async function createTaskTables(db: AnyDb): Promise<void> {
  const tables = [
    createTableWithId(db, 'tasks')
      .addColumn('kind', 'text', required)
      .addColumn('subject_id', 'integer', required)
      .addColumn('revision', 'integer', required)
      .addColumn('first_asked_at', 'bigint', required)
      .addColumn('asked_at', 'bigint', required)
      .addColumn('due_at', 'bigint', required)
      .addColumn('leased_until', 'bigint', required)
      .addColumn('attempts', 'integer', required)
      .addColumn('last_error', 'text')
      .addColumn('given_up_at', 'bigint'),
    db.schema.createIndex('tasks_once').on('tasks').columns(['kind', 'subject_id']).unique(),
    db.schema
      .createTable('clock')
      .addColumn('id', 'integer', primaryKey)
      .addColumn('trusted_at', 'bigint', required)
      .addColumn('is_doubted', 'integer', required),
    db.schema
      .createTable('health_checks')
      .addColumn('id', 'integer', primaryKey)
      .addColumn('checked_at', 'bigint', required),
  ];
  for (const statement of tables) await statement.execute();
  for (const statement of carriedOver) await sql.raw(statement).execute(db);

  await db.schema.dropTable('outbox').execute();
  await db.schema.dropTable('jobs').execute();
  await db.schema.alterTable('push_subscriptions').dropColumn('told_id').execute();
}
