import type { Generated, Kysely } from 'kysely';
import { sql } from 'kysely';
import type { ReadAside } from './read-aside';

/**
 * Each feature adds its own, with `declare module`. Every `_at` is milliseconds since 1970, every `_on` a business day
 * as YYYY-MM-DD, every `_sen` whole sen, every `_bp` a yearly rate in hundredths of a percent, and every `is_` 0 or 1.
 */
// biome-ignore lint/suspicious/noEmptyInterface: the features fill it
export interface Tables {}

/** What most tables begin with. */
export interface Row {
  id: Generated<number>;
  created_at: number;
}

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

/** Each feature adds the form of its names. */
// biome-ignore lint/suspicious/noEmptyInterface: the features fill it
export interface Locks {}

/** What a transaction reads before it writes. Two that name the same lock never overlap, on any instance. */
export type Lock = Locks[keyof Locks];

export interface Database {
  db: Db;
  engine: 'sqlite' | 'postgres';
  readAside: ReadAside;
  /** `work` uses `tx` alone and waits for no file, hash or network: on SQLite it holds the only connection. */
  transact<Result>(locks: Lock[], work: (tx: Db) => Promise<Result>): Promise<Result>;
}

/** Lets the query planner learn of a large change. */
export async function refreshStatistics({ db, engine }: Database): Promise<void> {
  await (engine === 'sqlite' ? sql`pragma optimize = 0x10012` : sql`analyze`).execute(db);
}
