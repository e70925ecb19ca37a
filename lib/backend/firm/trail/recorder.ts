import { setImmediate as letOthersJoin } from 'node:timers/promises';
import type { Context } from '../../platform/context';
import type { Database, Db } from '../../platform/database/database';
import { inBatches } from '../../platform/database/expressions';
import { MINUTE } from '../../platform/durations';
import { type Entry, rowFor } from './append';

const REPEATS_WITHIN = 5 * MINUTE;
const MOST_REMEMBERED = 20_000;

type Row = ReturnType<typeof rowFor>;

function createRecorder({ transact }: Database) {
  let lastCommit: Promise<unknown> = Promise.resolve();
  let gathering: { rows: Row[]; committed: Promise<void> } | undefined;
  // Oldest first. Forgetting one, as at a restart, only costs a row.
  const recent = new Map<string, { at: number; committed?: Promise<void> }>();

  async function commit(rows: Row[]) {
    await lastCommit;
    await letOthersJoin();
    gathering = undefined;
    await transact([], async (tx) => {
      for (const batch of inBatches(rows)) await tx.insertInto('access_trail').values(batch).execute();
    });
  }

  /** A commit waits for the disk, so rows that arrive together share one. */
  function write(row: Row): Promise<void> {
    if (!gathering) {
      const rows: Row[] = [];
      gathering = { rows, committed: commit(rows) };
      lastCommit = gathering.committed.catch(() => {});
    }
    gathering.rows.push(row);
    return gathering.committed;
  }

  async function writeUnlessRepeated(row: Row, which: string): Promise<void> {
    const { created_at: at, ...what } = row;
    const key = [...Object.values(what), which].join('\n');
    const earlier = recent.get(key);
    if (earlier && Math.abs(at - earlier.at) < REPEATS_WITHIN) return earlier.committed;

    recent.delete(key);
    for (const [oldKey, old] of recent) {
      if (at - old.at < REPEATS_WITHIN && recent.size < MOST_REMEMBERED) break;
      recent.delete(oldKey);
    }
    const committed = write(row);
    recent.set(key, { at, committed });
    try {
      await committed;
    } catch (error) {
      recent.delete(key);
      throw error;
    }
    // A promise holds on to the request that made it, which may be a whole page.
    recent.set(key, { at });
  }

  return { write, writeUnlessRepeated };
}

const recorders = new WeakMap<Db, ReturnType<typeof createRecorder>>();

function recorderFor(database: Database) {
  const recorder = recorders.get(database.db) ?? createRecorder(database);
  recorders.set(database.db, recorder);
  return recorder;
}

/** Resolves once the entry is on the disk. */
export function record(context: Context, entry: Entry): Promise<void> {
  return recorderFor(context).write(rowFor(context, entry));
}

/**
 * The same, but an entry stands for its repeats, by that user from that address, in the next five minutes.
 * `which` tells apart what the entry does not, such as two documents of one type.
 */
export function recordOnce(context: Context, entry: Entry, which: string): Promise<void> {
  return recorderFor(context).writeUnlessRepeated(rowFor(context, entry), which);
}
