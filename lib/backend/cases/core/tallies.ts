import { type Kysely, sql } from 'kysely';
import type { Feature } from '../../platform/context';
import { atCommit } from '../../platform/database/at-commit';
import type { Db, Tables } from '../../platform/database/database';
import { inBatches } from '../../platform/database/expressions';
import type { StoredCase } from './tables';

export const talliedColumns = [
  'id',
  'lead_id',
  'branch_id',
  'assignee_id',
  'assignee_branch_id',
  'submitted_day',
  'status_group',
  'status_since',
  'approved_sen',
  'fee_sen',
  'created_at',
  'erased_at',
] as const;

export type TalliedCase = Pick<StoredCase, (typeof talliedColumns)[number]>;

/** What a case adds to one row of a table of totals. */
export interface Tally {
  table: keyof Tables;
  /** The table's primary key, with its columns always in the same order. */
  key: Record<string, string | number>;
  amounts: Record<string, number>;
}

declare module '../../platform/context' {
  interface Feature {
    /** What these cases add to its totals. It is asked before and after every write, and the difference is stored. */
    tally?(cases: TalliedCase[], tx: Db): Tally[] | Promise<Tally[]>;
  }
}

/** The caller holds the locks on the cases, so that nobody else's write counts as its own. */
export async function tallyCases(features: readonly Feature[], tx: Db, cases: TalliedCase[]): Promise<Tally[]> {
  const tallies: Tally[][] = [];
  for (const batch of inBatches(cases)) {
    for (const feature of features) if (feature.tally) tallies.push(await feature.tally(batch, tx));
  }
  return tallies.flat();
}

function addTo(sums: Map<string, Tally>, { table, key, amounts }: Tally, sign: 1 | -1): void {
  const name = `${table} ${Object.values(key).join(' ')}`;
  const sum = sums.get(name) ?? { table, key, amounts: {} };
  sums.set(name, sum);
  for (const [column, amount] of Object.entries(amounts)) {
    sum.amounts[column] = (sum.amounts[column] ?? 0) + sign * amount;
  }
}

async function addToTable(tx: Db, table: string, changes: Tally[]): Promise<void> {
  const columns = [...new Set(changes.flatMap(({ amounts }) => Object.keys(amounts)))];
  const zeros = Object.fromEntries(columns.map((column) => [column, 0]));
  const sums = columns.map((column) => [column, sql.raw(`${table}.${column} + excluded.${column}`)]);
  await (tx as unknown as Kysely<Record<string, Tally['key']>>)
    .insertInto(table)
    .values(changes.map(({ key, amounts }) => ({ ...key, ...zeros, ...amounts })))
    .onConflict((conflict) =>
      conflict.columns(Object.keys(changes[0]?.key ?? {})).doUpdateSet(Object.fromEntries(sums)),
    )
    .execute();
}

interface Difference {
  removed?: Tally[];
  added?: Tally[];
}

async function storeDifferences(tx: Db, differences: Difference[]): Promise<void> {
  const sums = new Map<string, Tally>();
  for (const { removed = [], added = [] } of differences) {
    for (const tally of removed) addTo(sums, tally, -1);
    for (const tally of added) addTo(sums, tally, 1);
  }
  // In one fixed order, so that two transactions never wait for each other's rows.
  const changes = [...sums]
    .filter(([, { amounts }]) => Object.values(amounts).some(Boolean))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, sum]) => sum);
  for (const table of new Set(changes.map((change) => change.table))) {
    for (const batch of inBatches(changes.filter((change) => change.table === table))) {
      await addToTable(tx, table, batch);
    }
  }
}

/** Belongs in the transaction that changes the cases. A changed case is removed as it was and added as it is. */
export function updateTotals(tx: Db, difference: Difference): void {
  atCommit(tx, 'totals', [difference], (differences) => storeDifferences(tx, differences));
}
