import type { Db } from './database';

interface Step<Item> {
  items: Item[];
  write(items: Item[]): Promise<void>;
}

const stepsOf = new WeakMap<Db, Map<string, Step<unknown>>>();

/**
 * For rows that unrelated writes share. All that a transaction gathers under one name is written at once, just before
 * its commit and in the order of the names. Where `write` keeps to one order too, whoever holds such a row waits for
 * nothing that came before it, so these rows are never part of a deadlock.
 */
export function atCommit<Item>(tx: Db, name: string, items: Item[], write: Step<Item>['write']): void {
  const steps = stepsOf.get(tx);
  if (!steps) throw new Error(`The ${name} are written only inside \`transact\``);
  steps.set(name, { items: [...(steps.get(name)?.items ?? []), ...items], write });
}

/** Runs a transaction's work, and then what it left for the commit. */
export async function withLastSteps<Result>(tx: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  const steps = new Map<string, Step<unknown>>();
  stepsOf.set(tx, steps);
  const result = await work(tx);
  stepsOf.delete(tx);
  for (const [, { items, write }] of [...steps].sort(([a], [b]) => (a < b ? -1 : 1))) await write(items);
  return result;
}
