import { sql } from 'kysely';
import { openStorage } from '../platform/storage';

/** Reads a portal's tables beside the backend, whichever ones it has. The search index only mirrors `cases`. */
export async function openDump({ settings }) {
  const { db, engine } = await openStorage(settings);
  const tables = (await db.introspection.getTables()).filter(({ name }) => !name.startsWith('case_search'));
  const rowsByTable = new Map();
  let versionRead: string | undefined;

  /** Changes with every commit of another connection, and on PostgreSQL more often than that. */
  async function version() {
    const query = engine === 'sqlite' ? sql`pragma data_version` : sql`select pg_current_snapshot()::text`;
    return JSON.stringify((await query.execute(db)).rows);
  }

  async function rowsOf(table) {
    if (!rowsByTable.has(table)) {
      const rows = await db.selectFrom(table).selectAll().execute();
      rowsByTable.set(table, rows.map((row) => JSON.stringify(row)).sort());
    }
    return [...rowsByTable.get(table)];
  }

  return {
    tables,
    /** Each table's rows, as sorted JSON. */
    async read(except = []) {
      const current = await version();
      if (current !== versionRead) rowsByTable.clear();
      versionRead = current;
      const dump = {};
      for (const { name } of tables.filter(({ name }) => !except.includes(name))) dump[name] = await rowsOf(name);
      return dump;
    },
    close: () => db.destroy(),
  };
}
