import { CsvError, type Options, parse } from 'csv-parse/sync';
import { findHeadings } from '../headings';
import { isFilled, refusal, rowCounter, type Sheet, type SheetRow } from './sheet';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_CHARACTERS = 64 * 1024;

const options: Options = { relax_column_count: true, relax_quotes: true, record_delimiter: ['\r\n', '\n', '\r'] };

/** The one under which the headings appear. Counting separators would be misled by titles and addresses. */
function findSeparator(text: string, isFull: boolean): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const tries = SEPARATORS.map((delimiter) => {
    const records: string[][] = parse(sample, { ...options, delimiter, skip_records_with_error: true });
    const rows = records.filter(isFilled).map((cells, number) => ({ number, cells }));
    const found = findHeadings(rows, isFull);
    return { delimiter, known: found?.known ?? 0, width: isFull ? (found?.columns.length ?? 0) : 0 };
  });
  return tries.sort((a, b) => b.known - a.known || b.width - a.width)[0]?.delimiter ?? ',';
}

export function readCsv(text: string, isFull: boolean): Sheet {
  const delimiter = findSeparator(text, isFull);
  const rows: SheetRow[] = [];
  const count = rowCounter();
  let number = 0;
  function keep(cells: string[]) {
    number++;
    if (!isFilled(cells)) return null;
    count();
    rows.push({ number, cells });
    return null;
  }
  // A space before a quoted cell would otherwise make its quotes count as text.
  const ltrim = delimiter !== '\t';
  try {
    parse(text, { ...options, delimiter, ltrim, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw refusal(`Row ${number + 1} has a quotation mark that is not closed where its cell ends.`);
  }
  return { rows };
}
