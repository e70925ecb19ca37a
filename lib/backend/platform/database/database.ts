import type { CreateTableBuilder, Expression, Kysely, SelectQueryBuilder } from 'kysely';
import type { ReadAside } from './read-aside';
import type { Tables } from './tables';

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

/** What a transaction reads before it writes. Two that name the same lock never overlap, on any instance. */
export type Lock = 'team' | 'backup' | `case:${number}` | `ic:${string}` | `submission:${string}`;

export interface CaseSource {
  cases: SelectQueryBuilder<Tables, 'cases', object>;
  /** `cases.position`, as the column that the engine can walk in order. */
  position: Expression<number>;
}

/** Everything in which one database engine differs from another. */
export interface Dialect {
  /** A table with an `id` that counts up and is never used twice. */
  createTableWithId(db: Db, name: string): CreateTableBuilder<string, 'id'>;
  createSearchIndex(db: Db): Promise<void>;
  /** Narrows the cases by that index, to at least those whose `search_text` holds one of the terms, each of three characters or more. */
  searchCases(db: Db, terms: string[]): Promise<CaseSource>;
  /** Lets the query planner learn of a large change. */
  refreshStatistics(db: Db): Promise<void>;
}

export interface Database {
  db: Db;
  dialect: Dialect;
  readAside: ReadAside;
  /** `work` uses `tx` alone and waits for no file, hash or network: on SQLite it holds the only connection. */
  transact<Result>(locks: Lock[], work: (tx: Db) => Promise<Result>): Promise<Result>;
}
