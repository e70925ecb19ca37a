import { importLimits, type Meanings } from '@/lib/domain/import';
import { type CaseTable, countRows, tablesOf } from '../case-tables';
import { columnOf } from '../headings';
import { refusal, type Sheet, tooManyRows } from '../sheets/sheet';
import { earlierMeanings } from './earlier-choices';
import type { Choices } from './stored';

/** Of two headings with one meaning, "Gross pay" is surer than "Salary", and otherwise the first is taken. */
function withoutRivals({ headings, columns }: CaseTable): Meanings {
  const sure = columns.map((column, index) => (columnOf(headings[index] ?? '') === column ? column : null));
  return columns.map((column, index) => {
    const best = column && sure.includes(column) ? sure.indexOf(column) : columns.indexOf(column);
    return column && (column === 'note' || index === best) ? column : null;
  });
}

/** Each sheet with the master's meanings, given now or for an earlier file, or else with the guessed ones. */
export function chosenTables(sheets: Sheet[], { sheets: chosen = [], layouts = [] }: Choices): CaseTable[] {
  const tables = tablesOf(sheets, true);
  if (tables.length === 0) throw refusal('The file is empty.');
  if (tables.length > importLimits.sheets) {
    throw refusal(`The workbook has more than ${importLimits.sheets} sheets. Please split it.`);
  }
  for (const [index, table] of tables.entries()) {
    // A spreadsheet may save any number of empty cells after the last heading.
    if (table.headings.splice(importLimits.columns).some(Boolean)) {
      throw refusal(`The file has more than ${importLimits.columns} columns. Please delete those that are not needed.`);
    }
    const earlier = earlierMeanings(table.headings, layouts);
    const { is_read, columns } = chosen[index] ?? { is_read: true, columns: earlier };
    // Another encoding can split the headings differently.
    const fits = columns?.length === table.headings.length;
    table.columns = fits ? columns : withoutRivals(table).slice(0, importLimits.columns);
    if (fits) table.isRead = Boolean(is_read);
  }
  if (countRows(tables.filter(({ isRead }) => isRead)) > importLimits.rows) throw tooManyRows();
  return tables;
}
