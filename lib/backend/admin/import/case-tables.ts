import { cleanLine } from '@/lib/domain/text';
import { type Column, columnLabels, findHeadings } from './headings';
import { MOST_ROWS, refusal, type Sheet, type SheetRow, tooManyRows } from './sheets/sheet';

/** A sheet's rows under its headings. */
export interface CaseTable {
  /** Named only where the workbook has several. */
  sheet?: string;
  /** Only there can a stray separator push cells into the wrong columns. */
  isCsv: boolean;
  headings: string[];
  columns: (Column | undefined)[];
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
  const twice = columns.find((column, index) => column && column !== 'note' && columns.indexOf(column) < index);
  if (!twice) return;
  const rivals = quoted(headings.filter((_, index) => columns[index] === twice));
  throw refusal(`The columns ${rivals} all mean ${columnLabels[twice]}. Please rename those that should not be read.`);
}

export function findTables(sheets: Sheet[]): { tables: CaseTable[]; otherSheets: string[] } {
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const tables: CaseTable[] = [];
  const otherSheets: string[] = [];
  for (const { name, rows } of filled) {
    const found = findHeadings(rows);
    if (!found?.isComplete) {
      otherSheets.push(name ?? '');
      continue;
    }
    const { cells } = found.row;
    // A list that was printed page by page repeats its headings.
    const below = rows
      .slice(found.index + 1)
      .filter((row) => cells.some((cell, index) => cell !== (row.cells[index] ?? '')));
    tables.push({
      sheet: filled.length > 1 ? name : undefined,
      isCsv: name === undefined,
      headings: cells.map(String).map(cleanLine),
      columns: found.columns,
      rows: below,
    });
  }
  if (tables.length === 0) throw noHeadings(sheets);
  if (tables.reduce((sum, { rows }) => sum + rows.length, 0) > MOST_ROWS) throw tooManyRows();
  tables.forEach(requireOneOfEach);
  return { tables, otherSheets };
}
