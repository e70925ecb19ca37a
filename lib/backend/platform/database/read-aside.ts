import type { Compilable, CompiledQuery } from 'kysely';
import { MINUTE } from '../durations';
import { runInThread } from '../threads/run';
import { takeTurns } from '../turns';
import type { Db } from './database';
import type { ReadSqlite } from './sqlite-read.worker';

type RowsOf<Queries> = { [Index in keyof Queries]: Queries[Index] extends Compilable<infer Row> ? Row[] : never };

/** Runs slow queries on one snapshot, without holding up anyone else's. */
export type ReadAside = <const Queries extends Compilable[]>(...queries: Queries) => Promise<RowsOf<Queries>>;

function oneAtATime(read: (queries: CompiledQuery[]) => Promise<unknown[][]>): ReadAside {
  const inTurn = takeTurns(1);
  return <Queries extends Compilable[]>(...queries: Queries) =>
    inTurn(() => read(queries.map((query) => query.compile()))) as Promise<RowsOf<Queries>>;
}

export function readSqliteAside(path: string): ReadAside {
  return oneAtATime((compiled) => {
    const queries = compiled.map(({ sql, parameters }) => ({ sql, parameters }));
    return runInThread<ReadSqlite>('sqlite-read', { path, queries }, { heapMb: 128, milliseconds: 2 * MINUTE });
  });
}

export function readPostgresAside(db: Db): ReadAside {
  return oneAtATime((queries) =>
    db
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute(async (tx) => {
        const results = [];
        for (const query of queries) results.push((await tx.executeQuery(query)).rows);
        return results;
      }),
  );
}
