import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import type { Database as Connection, Statement } from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Database, Tables } from './database';
import { readSqliteAside } from './read-aside';
import { Sqlite } from './sqlite-driver';

const CACHED_STATEMENTS = 500;
const SETTINGS = ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on', 'secure_delete = on'];

/** A deferred transaction that reads and then writes fails when another process wrote meanwhile. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** Makes a migration apply whole or not at all. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function withStatementCache(connection: Connection): SqliteDatabase {
  const statements = new Map<string, Statement>();
  return {
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare(text) {
      const statement = statements.get(text) ?? connection.prepare(text);
      // Putting it back last keeps the least recently used one first.
      statements.delete(text);
      statements.set(text, statement);
      if (statements.size > CACHED_STATEMENTS) statements.delete(statements.keys().next().value ?? '');
      return statement;
    },
    close: () => connection.close(),
  };
}

export async function openSqlite(path: string, { isAlone = false } = {}): Promise<Database> {
  // SQLite would create the file readable by all, and its journals take the file's mode.
  // Only a new file is touched: closing an existing one would drop the locks of this process's other connections.
  if (!existsSync(path)) await appendFile(path, '', { mode: 0o600 });
  const connection = new Sqlite(path);
  try {
    if (isAlone) connection.pragma('locking_mode = exclusive');
    for (const setting of SETTINGS) connection.pragma(setting);
  } catch (error) {
    connection.close();
    throw error;
  }
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => new ImmediateDriver({ database: withStatementCache(connection) }),
      createAdapter: () => new TransactionalAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (database) => new SqliteIntrospector(database),
    },
  });
  // An immediate transaction locks out every other writer, which covers all the named locks.
  return {
    db,
    engine: 'sqlite',
    readAside: readSqliteAside(path),
    transact: (_locks, work) => db.transaction().execute(work),
  };
}
