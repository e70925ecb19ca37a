import {
  type ColumnDefinitionNode,
  DataTypeNode,
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresQueryCompiler,
  RawNode,
  sql,
} from 'kysely';
import { withLastSteps } from './at-commit';
import type { Database, Db, Lock, Tables } from './database';
import { withAdvice } from './postgres-advice';
import { createPool } from './postgres-pool';
import { readPostgresAside } from './read-aside';

/** As in SQLite: every integer has 64 bits, and text sorts by its bytes whatever the server's locale. */
const COLUMN_TYPES: Record<string, string> = { integer: 'bigint', text: 'text collate "C"' };

class Compiler extends PostgresQueryCompiler {
  protected override visitColumnDefinition(column: ColumnDefinitionNode): void {
    const type = DataTypeNode.is(column.dataType) && COLUMN_TYPES[column.dataType.dataType];
    super.visitColumnDefinition(type ? { ...column, dataType: RawNode.createWithSql(type) } : column);
  }
}

/** Kysely's own lock is the session's, which a pooler would keep for good. This one ends with the migration. */
class Adapter extends PostgresAdapter {
  override async acquireMigrationLock(connection: Db): Promise<void> {
    // The migrator's `begin` follows and changes nothing, so its commit or rollback ends this transaction.
    await sql`begin`.execute(connection);
    await sql`select pg_advisory_xact_lock(hashtextextended('migration', 0))`.execute(connection);
  }

  override async releaseMigrationLock(): Promise<void> {}
}

class PortalDialect extends PostgresDialect {
  override createAdapter() {
    return new Adapter();
  }

  override createQueryCompiler() {
    return new Compiler();
  }
}

/** In one fixed order, so that two transactions never wait for each other. */
async function takeLocks(tx: Db, locks: Lock[]): Promise<void> {
  // The time limit frees the locks of an instance that lost its power or its network.
  await sql`select set_config('idle_in_transaction_session_timeout', '60s', true), (
    select count(pg_advisory_xact_lock(hashtextextended(name, 0))) from unnest(${locks.toSorted()}::text[]) as name
  )`.execute(tx);
}

async function connect(url: string): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: new PortalDialect({ pool: createPool(url) }) });
  try {
    const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
    const encoding = rows[0]?.server_encoding;
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and names need UTF8`);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return {
    db,
    engine: 'postgres',
    readAside: readPostgresAside(db),
    transact: (locks, work) =>
      db.transaction().execute(async (tx) => {
        await takeLocks(tx, locks);
        return withLastSteps(tx, work);
      }),
  };
}

export function openPostgres(url: string): Promise<Database> {
  return connect(url).catch((error) => Promise.reject(withAdvice(error)));
}
