import { setTimeout as pause } from 'node:timers/promises';
import { type PostgresPoolClient, sql } from 'kysely';
import { SECOND } from '../durations';
import type { Db } from './database';

/** The two keys of an advisory lock. Every other lock has one key, and so is never the same. */
const MARK = [0x4c4f414e, 1] as const;
/** A running portal looks for tasks every five seconds, so this spans two looks. */
const WATCH_FOR = 11 * SECOND;
const GLANCE_EVERY = SECOND / 4;

/**
 * Marks a connection that ends when this process does. One through a pooler gets no mark, because the pooler keeps it
 * open for its next client. A pooler is known by the process id that it makes up.
 */
export async function markIfDirect(client: PostgresPoolClient, announcedPid: number): Promise<void> {
  await client.query('select pg_advisory_lock_shared($1, $2) where pg_backend_pid() = $3', [...MARK, announcedPid]);
}

async function connectionsOfOurs(tx: Db) {
  await sql`select pg_stat_clear_snapshot()`.execute(tx);
  // `now()` is when this transaction began.
  const { rows } = await sql<{ isThis: boolean; isDirect: boolean; hasWorked: boolean }>`
    with marked as (
      select pid from pg_locks where locktype = 'advisory' and (classid, objid, objsubid) = (${MARK[0]}, ${MARK[1]}, 2)
    )
    select pid = pg_backend_pid() as "isThis", pid in (table marked) as "isDirect",
      state is distinct from 'idle' or state_change > now() as "hasWorked"
    from pg_stat_activity
    where datname = current_database()
      and (application_name = current_setting('application_name') or pid in (table marked))`.execute(tx);
  return rows;
}

/** Whether a portal or another command has the database open. Behind a pooler, only its work shows that. */
export function isOpenElsewhere(db: Db): Promise<boolean> {
  // The transaction keeps a pooler from lending this connection to the portal, whose work would then pass for ours.
  return db.transaction().execute(async (tx) => {
    for (let watched = 0; watched <= WATCH_FOR; watched += GLANCE_EVERY) {
      const connections = await connectionsOfOurs(tx);
      if (connections.some(({ isThis, isDirect, hasWorked }) => !isThis && (isDirect || hasWorked))) return true;
      if (connections.every(({ isDirect }) => isDirect)) return false;
      await pause(GLANCE_EVERY);
    }
    return false;
  });
}
