import { isCase } from '../plan';
import { owedSenOf } from '../read-case';
import type { PreviewGroup, StagedRow, Tally } from './stored';

const PREVIEWED_ROWS = 20;

/** Of each sheet. They are the first rows to be stored. */
export const EXAMPLE_ROWS = 5;

export function emptyTally(): Tally {
  const group = () => ({ count: 0, firstPositions: [] });
  return {
    groups: { cases: group(), prospects: group(), remarked: group(), known: group(), skipped: group() },
    sen: { approved: 0, collected: 0, owed: 0 },
  };
}

export function addToTally({ groups, sen }: Tally, row: StagedRow, position: number): void {
  function count(name: PreviewGroup) {
    if (groups[name].count++ < PREVIEWED_ROWS) groups[name].firstPositions.push(position);
  }
  if (row.outcome === 'known' || row.outcome === 'skipped') count(row.outcome);
  if (row.outcome !== 'new') return;
  const { entry } = row;
  count(isCase(entry) ? 'cases' : 'prospects');
  if (entry.report.remarks.length > 0) count('remarked');
  if (!isCase(entry)) return;
  sen.approved += entry.approved_sen;
  sen.collected += entry.fee_sen;
  sen.owed += owedSenOf(entry);
}
