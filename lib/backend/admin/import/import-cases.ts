import { setTimeout as pause } from 'node:timers/promises';
import { type Services, today } from '../../platform/context';
import type { Lock } from '../../platform/database/database';
import { refreshStatistics } from '../../platform/database/database';
import { inBatches } from '../../platform/database/expressions';
import { noProgress, type Progress } from '../../platform/progress';
import { addImported, icOf } from './add-cases';
import { loadAgents } from './agents';
import { type CaseTable, findTables } from './case-tables';
import { type DateRules, readsOnlyTheOtherWay } from './dates';
import { columnLabels } from './headings';
import { withoutKnownCases, withoutRepeatedRows } from './known-cases';
import { type NewCase, readRow } from './read-row';
import { type ImportReport, placeOf, type RowReport } from './report';
import { readSheets } from './sheets/read';
import { refusal } from './sheets/sheet';

/** On SQLite a running portal can write only between two batches. */
const PAUSE_MS = 15;

export interface ImportOptions {
  /** The email of whoever leads a case whose row names no known agent. */
  agent: string;
  dryRun?: boolean;
  monthFirst?: boolean;
  encoding?: string;
  progress?: Progress;
}

/** One date in the other order casts doubt on all that could be read both ways. */
function requireOneDateOrder({ sheet, columns, rows }: CaseTable, rules: DateRules): void {
  for (const [index, column] of columns.entries()) {
    if (column !== 'date' && column !== 'employment_joined_date') continue;
    const odd = rows.find(({ cells }) => readsOnlyTheOtherWay(String(cells[index] ?? ''), rules));
    if (!odd) continue;
    const [first, mend] = rules.monthFirst ? ['day', 'leave out'] : ['month', 'add'];
    throw refusal(
      `${placeOf({ sheet, row: odd.number })} has the date ${odd.cells[index]}, with the ${first} first. ` +
        `Correct it, or ${mend} --month-first if all dates are written so.`,
    );
  }
}

function describeTable({ sheet, headings, columns }: CaseTable) {
  const read = columns.flatMap((column, index) =>
    column ? { heading: headings[index] ?? '', as: columnLabels[column] } : [],
  );
  return { sheet, read, ignored: headings.filter((heading, index) => heading && !columns[index]) };
}

/** Reads the whole file before it writes. Each batch is whole, so an import that is cut off is finished by a second run. */
export async function importCases(services: Services, file: string, options: ImportOptions): Promise<ImportReport> {
  const { db, settings, transact } = services;
  const { dryRun, monthFirst, progress = noProgress } = options;
  const agents = await loadAgents(db, options.agent);
  const { tables, otherSheets } = findTables(await readSheets(file, options.encoding));
  const rules = { today: today(services), timeZone: settings.timeZone, monthFirst };
  for (const table of tables) requireOneDateOrder(table, rules);

  const rows: RowReport[] = [];
  const cases: NewCase[] = [];
  const advanceReading = progress(
    'Reading rows',
    tables.reduce((sum, table) => sum + table.rows.length, 0),
  );
  for (const table of tables) {
    for (const row of table.rows) {
      const found = readRow(table, row, agents, rules);
      if ('report' in found) cases.push(found);
      advanceReading(rows.push('report' in found ? found.report : found));
    }
  }

  // Oldest first, so that case numbers rise with their dates.
  const order = ({ date }: NewCase) => date ?? 'undated';
  const distinct = withoutRepeatedRows(cases.sort((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b))));
  const advance = progress(dryRun ? 'Looking for known cases' : 'Adding cases', distinct.length);
  let done = 0;
  for (const batch of inBatches(distinct)) {
    if (dryRun) await withoutKnownCases(db, batch);
    else {
      const locks = batch.map((found): Lock => `ic:${icOf(found)}`);
      await transact(locks, async (tx) => addImported(services, tx, await withoutKnownCases(tx, batch), rules.today));
      await pause(PAUSE_MS);
    }
    done += batch.length;
    advance(done);
  }
  if (!dryRun) await refreshStatistics(services);
  return { tables: tables.map(describeTable), otherSheets, rows };
}
