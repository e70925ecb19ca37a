import { type Compilable, type CompiledQuery, type Expression, type SqlBool, sql } from 'kysely';
import { MINUTE } from '../durations';
import { inThread } from '../pool/threads';
import type { Asker } from '../pool/turns';
import { inTurn, throwIfGone } from '../pool/turns';
import type { Database, Db } from './database';
import type { ReadSqlite } from './sqlite-read.worker';

type RowsOf<Queries> = { [Index in keyof Queries]: Queries[Index] extends Compilable<infer Row> ? Row[] : never };

/** Runs slow queries on one snapshot, without holding up anyone else's. It stops once the asker has gone. */
export type ReadAside = <const Queries extends Compilable[]>(
  asker: Asker,
  ...queries: Queries
) => Promise<RowsOf<Queries>>;

/** Always true. SQLite cannot be interrupted from outside, so a long query asks at every 256th id whether to go on. */
export function stillWanted({ engine }: Database, idColumn: string): Expression<SqlBool> {
  return engine === 'sqlite' ? sql`(${sql.ref(idColumn)} % 256 <> 0 or still_wanted())` : sql`true`;
}

function readingAside(read: (queries: CompiledQuery[], asker: Asker) => Promise<unknown[][]>): ReadAside {
  return <Queries extends Compilable[]>(asker: Asker, ...queries: Queries) => {
    const compiled = queries.map((query) => query.compile());
    return inTurn('database', asker, () => read(compiled, asker)) as Promise<RowsOf<Queries>>;
  };
}

export function readSqliteAside(path: string): ReadAside {
  return readingAside(async (compiled, { signal }) => {
    const queries = compiled.map(({ sql, parameters }) => ({ sql, parameters }));
    const calledOff = new Int32Array(new SharedArrayBuffer(4));
    const callOff = () => Atomics.store(calledOff, 0, 1);
    const timer = setTimeout(callOff, 2 * MINUTE);
    signal?.addEventListener('abort', callOff);
    return inThread<ReadSqlite>('sqlite-read', { path, queries, calledOff }).finally(() => clearTimeout(timer));
  });
}

export function readPostgresAside(db: Db): ReadAside {
  return readingAside((queries, asker) =>
    db
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute(async (tx) => {
        const { rows } = await sql<{ pid: number }>`select pg_backend_pid() as pid`.execute(tx);
        let cancelled: Promise<unknown> | undefined;
        function cancel() {
          cancelled = sql`select pg_cancel_backend(${rows[0]?.pid})`.execute(db).catch(() => {});
        }
        asker.signal?.addEventListener('abort', cancel);
        try {
          const results = [];
          for (const query of queries) {
            throwIfGone(asker);
            results.push((await tx.executeQuery(query)).rows);
          }
          return results;
        } finally {
          // Before the connection is given back, or the cancel could hit its next user.
          asker.signal?.removeEventListener('abort', cancel);
          await cancelled;
        }
      }),
  );
}
