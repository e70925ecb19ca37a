import type { Database as Connection, Statement } from 'better-sqlite3';
import type { SqliteDatabase, SqliteStatement } from 'kysely';

const CACHED_STATEMENTS = 500;

/** The driver takes longer to name a row's values than SQLite takes to find them, so they are named here. */
function namingItsRows(statement: Statement): SqliteStatement {
  const names = statement
    .raw()
    .columns()
    .map(({ name }) => name);
  function named(values: unknown) {
    const row: Record<string, unknown> = {};
    for (let index = 0; index < names.length; index++) row[names[index] as string] = (values as unknown[])[index];
    return row;
  }
  return {
    reader: true,
    all: (parameters) => statement.all(parameters).map(named),
    run: (parameters) => statement.run(parameters),
    *iterate(parameters) {
      for (const values of statement.iterate(parameters)) yield named(values);
    },
  };
}

function compile(connection: Connection, text: string): SqliteStatement {
  const statement = connection.prepare(text);
  // The columns behind a star change with a migration, while the statement lives on.
  return statement.reader && !/(?<!\()\*/.test(text) ? namingItsRows(statement) : statement;
}

export function withStatementCache(connection: Connection): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare(text) {
      const statement = statements.get(text) ?? compile(connection, text);
      // Putting it back last keeps the least recently used one first.
      statements.delete(text);
      statements.set(text, statement);
      if (statements.size > CACHED_STATEMENTS) statements.delete(statements.keys().next().value ?? '');
      return statement;
    },
    close: () => connection.close(),
  };
}
