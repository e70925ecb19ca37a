import { CsvError, type Options, parse } from 'csv-parse/sync';
import { cleanLine } from '@/lib/domain/text';
import { type Entry, type Field, fieldLabelled, fields, roleCalled } from './entry';

export interface TableRow {
  line: number;
  cells: string[];
}

const DELIMITERS = ['\t', ',', ';', '|'];

/** The rows that hold anything. A spreadsheet quotes a cell with a line break in it. */
export function splitRows(text: string, delimiter: string): TableRow[] {
  const options: Options = { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true };
  let records: string[][];
  try {
    records = parse(text, { ...options, ltrim: delimiter !== '\t' });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // A quotation mark that is never closed was typed, and is text like any other.
    records = parse(text, { ...options, quote: false });
  }
  return records
    .map((cells, index) => ({ line: index + 1, cells: cells.map(cleanLine) }))
    .filter(({ cells }) => cells.some(Boolean));
}

export const textOf = ({ cells }: TableRow) => cells.filter(Boolean).join(', ');

type Columns = (Field | 'position' | undefined)[];

const POSITION = /\b(position|designation|job title|jawatan)\b|职位/i;

/** What each column holds, if this is a row of headings. */
function columnsOf({ cells }: TableRow): Columns | undefined {
  if (cells.some((cell) => /@|\d{3}|\d:\d/.test(cell))) return undefined;
  const columns = cells.map((cell) => fieldLabelled(cell) ?? (POSITION.test(cell) ? 'position' : undefined));
  return columns.includes('name') && (columns.includes('email') || columns.includes('phone')) ? columns : undefined;
}

/** A dash stands for an empty cell. */
const isBlank = (cell: string) => /^(\p{Pd}*|n\/a|tiada)$/iu.test(cell);

function entryOf(row: TableRow, columns: Columns): Entry {
  const entry: Entry = { line: row.line, text: textOf(row), unused: [] };
  for (const field of fields) {
    const cell = row.cells[columns.indexOf(field)] ?? '';
    if (!isBlank(cell)) entry[field] = cell;
  }
  // Unlike a role, a position may be any word.
  const position = row.cells[columns.indexOf('position')] ?? '';
  if (!entry.role && roleCalled(position)) entry.role = position;
  else if (!entry.role && !isBlank(position)) entry.unused.push(position);
  return entry;
}

/** Reads a list by its headings, if it has any. Titles above them and other columns are passed over. */
export function readTable(text: string): Entry[] | undefined {
  for (const delimiter of DELIMITERS) {
    const entries: Entry[] = [];
    let columns: Columns | undefined;
    for (const row of splitRows(text, delimiter)) {
      // Lists that were pasted one below the other each bring their own.
      const headings = columnsOf(row);
      if (headings) columns = headings;
      else if (columns) entries.push(entryOf(row, columns));
      else if (/\S@\S/.test(textOf(row))) {
        entries.push({ line: row.line, text: textOf(row), unused: [], problem: 'This row stands above the headings' });
      }
    }
    if (columns) return entries;
  }
  return undefined;
}
