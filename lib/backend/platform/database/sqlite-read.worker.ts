import Sqlite from 'better-sqlite3';
import { serveInThread } from '../threads/serve';

interface Reading {
  path: string;
  queries: { sql: string; parameters: readonly unknown[] }[];
}

/** Beside the main connection, which goes on writing. One transaction, so that all queries see the same data. */
async function readSqlite({ path, queries }: Reading): Promise<unknown[][]> {
  const connection = new Sqlite(path, { readonly: true });
  try {
    // Sorting would otherwise leave customers' data in the system's temporary folder.
    connection.pragma('temp_store = memory');
    return connection.transaction(() =>
      queries.map(({ sql, parameters }) => connection.prepare(sql).all(parameters)),
    )();
  } finally {
    connection.close();
  }
}

export type ReadSqlite = typeof readSqlite;

await serveInThread(readSqlite);
