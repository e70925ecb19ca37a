import { isApiError } from '@/lib/contract/errors';
import { type Cell, isFilled, refusal, rowCounter, type Sheet, type SheetRow } from './sheet';
import { readLinks } from './xlsx-links';
import { type DateSystem, type NumberFormat, numberCell, readFormats } from './xlsx-numbers';
import { type Attributes, openParts, type ReadPart } from './xlsx-parts';
import { readStrings, runJoiner, unescaped } from './xlsx-text';

const MOST_COLUMNS = 1000;

interface Workbook {
  read: ReadPart;
  strings: string[];
  formats: NumberFormat[];
  system: DateSystem;
  countRow(): void;
}

interface StoredCell {
  attributes: Attributes;
  column: number;
  value: string;
  awaitsResult: boolean;
}

/** `B7` is column 1 of row 7. */
function placeOf(reference: string) {
  const letters = reference.replace(/\d+$/, '');
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, row: Number(reference.slice(letters.length)) };
}

/** Some programs write both a value and an inline string. The cell's type says which of them counts. */
function contentOf({ strings, formats, system }: Workbook, cell: StoredCell, inline: string): Cell {
  const { value, awaitsResult } = cell;
  const { t: type = 'n', s: style = '0' } = cell.attributes;
  if (inline && (type === 'inlineStr' || !value)) return inline;
  if (!value) return awaitsResult ? '#UNCALCULATED' : '';
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'd') return value.slice(0, 10);
  if (type === 'b') return /^(1|true)$/.test(value) ? 'TRUE' : 'FALSE';
  return type === 'n' ? numberCell(value, system, formats[Number(style)]) : unescaped(value);
}

/** A cell that is merged downwards, such as one agent beside several cases, counts for each of its rows. */
function fillMerged(rows: Map<number, SheetRow>, range: string): void {
  const [top, bottom] = range.split(':').map(placeOf);
  const value = top && rows.get(top.row)?.cells[top.column];
  if (!value || !bottom) return;
  for (let number = top.row + 1; number <= Math.min(bottom.row, top.row + rows.size); number++) {
    const cells = rows.get(number)?.cells;
    while (cells && cells.length < top.column) cells.push('');
    if (cells) cells[top.column] = value;
  }
}

async function readRows(workbook: Workbook, path: string): Promise<SheetRow[]> {
  const rows = new Map<number, SheetRow>();
  let row: SheetRow = { number: 0, cells: [] };
  let cell: StoredCell = { attributes: {}, column: -1, value: '', awaitsResult: false };
  const runs = runJoiner();
  await workbook.read(path, {
    open(tag, attributes) {
      if (tag === 'row') {
        row = { number: Number(attributes.r ?? row.number + 1), cells: [] };
        cell.column = -1;
      } else if (tag === 'c') {
        const column = attributes.r ? placeOf(attributes.r).column : cell.column + 1;
        cell = { attributes, column, value: '', awaitsResult: false };
      } else if (tag === 'f') cell.awaitsResult = cell.attributes.t !== 'str';
      else if (tag === 'mergeCell') fillMerged(rows, attributes.ref ?? '');
    },
    close(tag, text) {
      runs.close(tag, text);
      if (tag === 'v') cell.value = text;
      else if (tag === 'c') {
        const content = contentOf(workbook, cell, runs.take());
        if (content === '' || cell.column >= MOST_COLUMNS) return;
        while (row.cells.length < cell.column) row.cells.push('');
        row.cells[cell.column] = content;
      } else if (tag === 'row' && isFilled(row.cells)) {
        workbook.countRow();
        rows.set(row.number, row);
      }
    },
  });
  return [...rows.values()];
}

const notAWorkbook = () => refusal('The file is not an Excel workbook. Please save it as xlsx or CSV.');

async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  const { has, read } = await openParts(bytes);
  const path = (await readLinks(read, '')).ofType('officeDocument') || 'xl/workbook.xml';
  // The main part of an xlsb workbook is not XML.
  if (!has(path) || path.endsWith('.bin')) throw notAWorkbook();

  let root: string | undefined;
  const tabs: Attributes[] = [];
  let system: DateSystem = 1900;
  await read(path, {
    open(tag, attributes) {
      root ??= tag;
      if (tag === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? '')) system = 1904;
      if (tag === 'sheet' && !/hidden/i.test(attributes.state ?? '')) tabs.push(attributes);
    },
  });
  if (root !== 'workbook') throw notAWorkbook();

  const links = await readLinks(read, path);
  const strings = await readStrings(read, links.ofType('sharedStrings'));
  const workbook = {
    read,
    strings,
    system,
    formats: await readFormats(read, links.ofType('styles')),
    countRow: rowCounter(),
  };
  const sheets: Sheet[] = [];
  for (const tab of tabs) {
    const id = Object.entries(tab).find(([name]) => name.endsWith(':id'))?.[1];
    const part = links.withId(id);
    if (!has(part)) throw new Error(`its sheet ${tab.name} is missing`);
    sheets.push({ name: tab.name, rows: await readRows(workbook, part) });
  }
  return sheets;
}

/** The sheets that are not hidden. */
export function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  return readWorkbook(bytes).catch((error) => {
    throw isApiError(error) ? error : refusal(`The workbook is damaged (${error.message}). Please save it again.`);
  });
}
