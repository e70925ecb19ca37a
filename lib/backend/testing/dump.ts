import { openStorage } from '../platform/storage';

/** Reads a portal's tables beside the backend, whichever ones it has. The search index only mirrors `cases`. */
export async function openDump({ settings }) {
  const { db } = await openStorage(settings);
  const tables = (await db.introspection.getTables()).filter(({ name }) => !name.startsWith('case_search'));
  return {
    tables,
    /** Each table's rows, as sorted JSON. */
    async read(except = []) {
      const dump = {};
      for (const { name } of tables.filter(({ name }) => !except.includes(name))) {
        dump[name] = (await db.selectFrom(name).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
      }
      return dump;
    },
    close: () => db.destroy(),
  };
}
