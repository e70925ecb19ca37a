import type { Database, Db } from './database';

export type AnyRow = Record<string, unknown>;

export interface TableShape {
  name: string;
  /** Without those that the engine computes. */
  columns: string[];
  /** The highest id that was ever given out, where the table counts its own. */
  lastId: number | null;
}

/** The data at one instant, however long the reading takes. Nobody waits for it. */
export interface Snapshot {
  db: Db;
  /** From the engine's catalogue, so that none can be forgotten. A search index is not a table. */
  tables: TableShape[];
  rowsOf(table: TableShape): AsyncIterable<AnyRow[]>;
}

export interface Replacement {
  tables: TableShape[];
  createTables(empty: Db): Promise<void>;
  /** In any order, since references are checked at the end. `json` is an array of rows. */
  batches: AsyncIterable<{ table: TableShape; json: string }>;
  /** Works on the new data, in a transaction, before it takes the place of the old. */
  finish(tx: Db): Promise<void>;
}

/** A database as a backup and a restore see it. Each call has a connection of its own. */
export interface WholeDatabase {
  snapshot<Result>(read: (snapshot: Snapshot) => Promise<Result>): Promise<Result>;
  /** Whether a portal, or another command, has it open. */
  isInUse(): Promise<boolean>;
  /** Leaves all of the new data, or else all of the old. */
  replace(replacement: Replacement): Promise<void>;
}

export const ROWS_PER_BATCH = 500;

export async function using<Result>(opening: Promise<Database>, work: (database: Database) => Promise<Result>) {
  const database = await opening;
  try {
    return await work(database);
  } finally {
    await database.db.destroy();
  }
}
