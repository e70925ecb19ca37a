import { columnLabels, importLimits, type Meanings, meantTwice } from '@/lib/domain/import';
import { cleanLine } from '@/lib/domain/text';
import { type DateRules, readsOnlyTheOtherWay } from './dates';
import { findHeadings } from './headings';
import { placeOf } from './report';
import { refusal, type Sheet, type SheetRow, tooManyRows } from './sheets/sheet';

/** A sheet's rows under its headings. */
export interface CaseTable {
  /** Named only where the workbook has several. */
  sheet?: string;
  /** Only there can a stray separator push cells into the wrong columns. */
  isCsv: boolean;
  isRead: boolean;
  headings: string[];
  columns: Meanings;
  rows: SheetRow[];
}

const quoted = (texts: string[]) => texts.map((text) => `"${cleanLine(text).slice(0, 40)}"`).join(', ');

function noHeadings(sheets: Sheet[]) {
  const [closest] = sheets.flatMap(({ rows }) => findHeadings(rows) ?? []).sort((a, b) => b.known - a.known);
  if (!closest) return refusal('The file is empty.');
  const lacks = [
    ...(closest.columns.includes('customer_name') ? [] : ['the name ("Name" or "Nama")']),
    ...(closest.columns.includes('customer_id_card_no') ? [] : ['the IC ("IC" or "No. KP")']),
  ];
  const found = quoted(
    closest.row.cells
      .map(String)
      .filter((cell) => cell.trim())
      .slice(0, 12),
  );
  return refusal(`No heading was found for ${lacks.join(' or for ')}. Row ${closest.row.number} has ${found}.`);
}

function requireOneOfEach({ headings, columns }: CaseTable): void {
  const twice = meantTwice(columns);
  if (!twice) return;
  const rivals = quoted(headings.filter((_, index) => columns[index] === twice));
  throw refusal(`The columns ${rivals} all mean ${columnLabels[twice]}. Please rename those that should not be read.`);
}

/** Every sheet that holds anything, under its likeliest headings. */
export function tablesOf(sheets: Sheet[], isFull: boolean): CaseTable[] {
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  return filled.flatMap(({ name, rows }) => {
    const found = findHeadings(rows, isFull);
    if (!found) return [];
    const { cells } = found.row;
    // A list that was printed page by page repeats its headings.
    const below = rows
      .slice(found.index + 1)
      .filter((row) => cells.some((cell, index) => cell !== (row.cells[index] ?? '')));
    return {
      sheet: filled.length > 1 ? name : undefined,
      isCsv: name === undefined,
      isRead: found.isComplete,
      headings: cells.map(String).map(cleanLine),
      columns: found.columns,
      rows: below,
    };
  });
}

export const countRows = (tables: CaseTable[]) => tables.reduce((sum, { rows }) => sum + rows.length, 0);

/** For the command, where nobody can be asked what a heading means. */
export function findTables(sheets: Sheet[], isFull: boolean): { tables: CaseTable[]; otherSheets: string[] } {
  const all = tablesOf(sheets, isFull);
  const tables = all.filter(({ isRead }) => isRead);
  if (tables.length === 0) throw noHeadings(sheets);
  if (countRows(tables) > importLimits.rows) throw tooManyRows();
  tables.forEach(requireOneOfEach);
  return { tables, otherSheets: all.filter(({ isRead }) => !isRead).map(({ sheet }) => sheet ?? '') };
}

/** One date in the other order casts doubt on all that could be read both ways. */
export function findOddDate(tables: CaseTable[], rules: DateRules): string | undefined {
  for (const { sheet, columns, rows } of tables) {
    for (const [index, column] of columns.entries()) {
      if (column !== 'date' && column !== 'employment_joined_date' && column !== 'follow_up') continue;
      const odd = rows.find(({ cells }) => readsOnlyTheOtherWay(String(cells[index] ?? ''), rules));
      const first = rules.monthFirst ? 'day' : 'month';
      if (odd)
        return `${placeOf({ sheet, row: odd.number })} has the date ${odd.cells[index]}, with the ${first} first.`;
    }
  }
  return undefined;
}
