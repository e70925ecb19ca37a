import { PostgresAdapter, sql } from 'kysely';
import type { Db } from '../platform/database/database';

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
export async function makeTrailAppendOnly(db: Db): Promise<void> {
  const statements = db.getExecutor().adapter instanceof PostgresAdapter ? onPostgres : onSqlite;
  for (const statement of statements) await sql.raw(statement).execute(db);
}
