import { posix } from 'node:path';
import { isApiError } from '@/lib/contract/errors';
import { isFilled, refusal, rowCounter, type Sheet, type SheetRow } from './sheet';
import { type DateSystem, numberText, readFormats } from './xlsx-numbers';
import { type Attributes, openParts, type ReadPart } from './xlsx-parts';

const MOST_COLUMNS = 1000;

interface Workbook {
  read: ReadPart;
  strings: string[];
  formats: string[];
  system: DateSystem;
  countRow(): void;
}

const unescaped = (text: string) =>
  text.replace(/_x([\dA-F]{4})_/g, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));

/** `B7` is column 1 of row 7. */
function placeOf(reference: string) {
  const letters = reference.replace(/\d+$/, '');
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, row: Number(reference.slice(letters.length)) };
}

async function readStrings(read: ReadPart, path: string): Promise<string[]> {
  const strings: string[] = [];
  let runs: string[] = [];
  await read(path, {
    close(tag, text) {
      if (tag === 't') runs.push(text);
      // A guide to pronunciation is not part of the text.
      if (tag === 'rPh') runs.pop();
      if (tag !== 'si') return;
      strings.push(unescaped(runs.join('')));
      runs = [];
    },
  });
  return strings;
}

function cellText(
  { strings, formats, system }: Workbook,
  { t: type = 'n', s: style = '0' }: Attributes,
  value: string,
) {
  if (value === '') return '';
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'd') return value.slice(0, 10);
  return type === 'n' ? numberText(value, formats[Number(style)] ?? '', system) : unescaped(value);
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
  let cell = { attributes: {} as Attributes, column: -1, value: '', awaitsResult: false };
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
      if (tag === 'v' || tag === 't') cell.value += text;
      else if (tag === 'c' && cell.column < MOST_COLUMNS && (cell.value || cell.awaitsResult)) {
        while (row.cells.length < cell.column) row.cells.push('');
        row.cells[cell.column] = cell.value ? cellText(workbook, cell.attributes, cell.value) : '#UNCALCULATED';
      } else if (tag === 'row' && isFilled(row.cells)) {
        workbook.countRow();
        rows.set(row.number, row);
      }
    },
  });
  return [...rows.values()];
}

async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  const { has, read } = await openParts(bytes);
  if (!has('xl/workbook.xml')) throw refusal('The file is not an Excel workbook. Please save it as xlsx or CSV.');
  const links: Attributes[] = [];
  await read('xl/_rels/workbook.xml.rels', { open: (_tag, attributes) => links.push(attributes) });
  const pathOf = (link: Attributes | undefined) => posix.resolve('/xl', link?.Target ?? '').slice(1);
  const pathOfType = (type: string) => pathOf(links.find(({ Type }) => Type?.endsWith(`/${type}`)));

  const tabs: Attributes[] = [];
  let system: DateSystem = 1900;
  await read('xl/workbook.xml', {
    open(tag, attributes) {
      if (tag === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? '')) system = 1904;
      if (tag === 'sheet' && !/hidden/i.test(attributes.state ?? '')) tabs.push(attributes);
    },
  });
  const strings = await readStrings(read, pathOfType('sharedStrings'));
  const workbook = {
    read,
    strings,
    system,
    formats: await readFormats(read, pathOfType('styles')),
    countRow: rowCounter(),
  };
  const sheets: Sheet[] = [];
  for (const tab of tabs) {
    const id = Object.entries(tab).find(([name]) => name.endsWith(':id'))?.[1];
    sheets.push({ name: tab.name, rows: await readRows(workbook, pathOf(links.find(({ Id }) => Id === id))) });
  }
  return sheets;
}

/** The sheets that are not hidden. */
export function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  return readWorkbook(bytes).catch((error) => {
    throw isApiError(error) ? error : refusal(`The workbook is damaged (${error.message}). Please save it again.`);
  });
}
