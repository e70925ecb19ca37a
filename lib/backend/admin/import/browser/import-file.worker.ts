import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { isApiError } from '@/lib/contract/errors';
import { inBatches } from '../../../platform/database/expressions';
import { served } from '../../../platform/pool/serve';
import { type CaseTable, findOddDate } from '../case-tables';
import { cellText, readField } from '../cells';
import type { DateRules } from '../dates';
import { directoryOf } from '../directory';
import { entryOf, type PlannedRow, planRows } from '../plan';
import type { RowRules } from '../row-reader';
import { isWorkbook, readSheets } from '../sheets/read';
import type { Cell } from '../sheets/sheet';
import type { Member, Team } from '../team';
import { forTheScreen } from './advice';
import { chosenTables } from './chosen-tables';
import type { Choices, FileFindings, FoundSheet, StagedRow } from './stored';
import { EXAMPLE_ROWS } from './tally';
import { findUnknown } from './unknown-values';

interface Order {
  bytes: Uint8Array;
  choices: Choices;
  team: Team;
  fallback: Member;
  dates: DateRules;
}

/** The thread sends the next only once it is answered. */
export interface StagedBatch {
  rows: { row: StagedRow; ic: string | null }[];
  total: number;
}

/** Even a row that is not read may be a customer's. */
function icAmong(cells: Cell[], { columns }: CaseTable, rules: DateRules): string | null {
  for (const cell of [cells[columns.indexOf('customer_id_card_no')] ?? '', ...cells]) {
    const reading = /\d{4}/.test(String(cell)) && readField('customer_id_card_no', cellText(cell), rules);
    if (reading && reading.why === undefined) return String(reading.value);
  }
  return null;
}

function describeSheet({ sheet, rows, isRead, headings, columns }: CaseTable): FoundSheet {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), headings.length);
  return { name: sheet ?? null, rows: rows.length, is_read: isRead, headings, columns, width };
}

type RowToStage = StagedBatch['rows'][number];

function toStage(planned: PlannedRow): RowToStage {
  const outcome = planned.report.outcome === 'known' ? 'known' : 'new';
  return { row: { outcome, entry: entryOf(planned) }, ic: planned.ic ?? null };
}

/** The examples come first, and the skipped rows last, in the file's order. */
function* batchesOf(tables: CaseTable[], rules: RowRules): Generator<StagedBatch> {
  const examples = tables.flatMap((table, sheet) =>
    table.rows.slice(0, EXAMPLE_ROWS).map((row): RowToStage => {
      return { row: { outcome: 'example', sheet, cells: row.cells }, ic: icAmong(row.cells, table, rules) };
    }),
  );
  const skipped: Buffer[] = [];
  const read = tables.filter(({ isRead }) => isRead);
  const planned = planRows(read, rules, (report, table, { cells }) => {
    report.remarks = report.remarks.map(forTheScreen);
    if (report.outcome !== 'skipped') return;
    const row = { outcome: report.outcome, sheet: tables.indexOf(table), cells, report };
    // As bytes, for the same reason as a planned row.
    const staged: RowToStage = { row, ic: icAmong(cells, table, rules) };
    skipped.push(Buffer.from(JSON.stringify(staged)));
  });
  const total = examples.length + planned.length + skipped.length;
  for (const rows of inBatches(examples)) yield { rows, total };
  for (const rows of inBatches(planned)) yield { rows: rows.map(toStage), total };
  for (const rows of inBatches(skipped)) yield { rows: rows.map((row) => JSON.parse(row.toString())), total };
}

function problemWith(read: CaseTable[], dates: DateRules): string | null {
  if (read.length === 0) return 'Please say which columns hold the name and the IC.';
  const oddDate = findOddDate(read, dates);
  return oddDate ? `${oddDate} Correct it in the file, or change the order of dates if all are written so.` : null;
}

async function readFile(order: Order, port: MessagePort): Promise<FileFindings> {
  const { choices, team, fallback, dates } = order;
  const bytes = Buffer.from(order.bytes.buffer, order.bytes.byteOffset, order.bytes.length);
  const is_csv = !isWorkbook(bytes);
  try {
    const tables = chosenTables(await readSheets(bytes, choices.encoding ?? undefined, true), choices);
    const read = tables.filter(({ isRead }) => isRead);
    const unknown = findUnknown(read, directoryOf(team));
    const findings = { problem: problemWith(read, dates), is_csv, sheets: tables.map(describeSheet), unknown };
    const directory = directoryOf(team, choices.matches);
    for (const batch of batchesOf(tables, { ...dates, directory, fallback, takesProspects: choices.takes_prospects })) {
      port.postMessage(batch);
      await once(port, 'message');
    }
    return findings;
  } catch (error) {
    if (!isApiError(error)) throw error;
    return { problem: forTheScreen(error.message), is_csv, sheets: [], unknown: [] };
  }
}

export type ReadFile = typeof readFile;

export default served(readFile);
