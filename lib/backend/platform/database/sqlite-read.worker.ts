import { served } from '../pool/serve';
import { Sqlite } from './sqlite-driver';

interface Reading {
  path: string;
  queries: { sql: string; parameters: readonly unknown[] }[];
  /** Shared with the main thread, which sets it to 1. */
  calledOff: Int32Array;
}

/** Beside the main connection, which goes on writing. One transaction, so that all queries see the same data. */
async function readSqlite({ path, queries, calledOff }: Reading): Promise<unknown[][]> {
  function goOn() {
    if (Atomics.load(calledOff, 0)) throw new Error('The reading was called off');
    return 1;
  }

  const connection = new Sqlite(path, { readonly: true });
  try {
    // Sorting would otherwise leave customers' data in the system's temporary folder.
    connection.pragma('temp_store = memory');
    connection.function('still_wanted', goOn);
    return connection.transaction(() =>
      queries.map(({ sql, parameters }) => {
        goOn();
        return connection.prepare(sql).all(parameters);
      }),
    )();
  } finally {
    connection.close();
  }
}

export type ReadSqlite = typeof readSqlite;

export default served(readSqlite);
