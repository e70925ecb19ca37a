import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  type LimitNode,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { withLastSteps } from './at-commit';
import type { Database, Tables } from './database';
import { readSqliteAside } from './read-aside';
import { Sqlite } from './sqlite-driver';
import { withStatementCache } from './sqlite-statements';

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

/** SQLite compiles a statement anew for every run if its limit is a bare parameter. A plus sign hides that from it. */
class CompilerForReuse extends SqliteQueryCompiler {
  protected override visitLimit({ limit }: LimitNode): void {
    this.append('limit +');
    this.visitNode(limit);
  }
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
      createQueryCompiler: () => new CompilerForReuse(),
      createIntrospector: (database) => new SqliteIntrospector(database),
    },
  });
  // An immediate transaction locks out every other writer, which covers all the named locks.
  return {
    db,
    engine: 'sqlite',
    readAside: readSqliteAside(path),
    transact: (_locks, work) => db.transaction().execute((tx) => withLastSteps(tx, work)),
  };
}
