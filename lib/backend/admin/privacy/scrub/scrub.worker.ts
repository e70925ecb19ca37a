import { Sqlite } from '../../../platform/database/sqlite-driver';
import { SECOND } from '../../../platform/durations';
import { served } from '../../../platform/pool/serve';

/** False when a reader kept the old pages in the write-ahead log. */
async function rewriteSqlite(file: string): Promise<boolean> {
  const connection = new Sqlite(file, { timeout: 30 * SECOND });
  try {
    // The search index keeps deleted entries until it is merged, and the planner's statistics quote rows.
    // Both go first, so that the rewrite also drops the pages which they free.
    connection.exec("insert into case_search (case_search) values ('optimize')");
    connection.exec('analyze');
    connection.exec('vacuum');
    return connection.pragma('wal_checkpoint(truncate)', { simple: true }) === 0;
  } finally {
    connection.close();
  }
}

export type RewriteSqlite = typeof rewriteSqlite;

export default served(rewriteSqlite);
