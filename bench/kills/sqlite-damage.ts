import { join } from 'node:path';
import { Sqlite } from '../../lib/backend/platform/database/sqlite-driver';

/** A line for each fault that SQLite finds in its pages, its indexes and the references between its rows. */
export function findSqliteDamage(dataDir: string): string[] {
  const database = new Sqlite(join(dataDir, 'portal.sqlite'), { fileMustExist: true });
  try {
    const faults = database.prepare<[], string>('pragma integrity_check').pluck().all();
    const orphans = database.prepare<[], { table: string; parent: string }>('pragma foreign_key_check').all();
    return [
      ...faults.filter((fault) => fault !== 'ok'),
      ...orphans.map(({ table, parent }) => `A row of ${table} refers to a missing row of ${parent}`),
    ];
  } finally {
    database.close();
  }
}
