import { dayNumber } from '../../cases/core/days';
import type { CaseTable } from './case-tables';
import { icOf, type NewCase, readCase } from './read-case';
import { isProspectRow, type NewProspect, readProspect } from './read-prospect';
import { placeOf, type RowReport } from './report';
import { RowReader, type RowRules } from './row-reader';
import type { SheetRow } from './sheets/sheet';

export type Entry = NewCase | NewProspect;

export const isCase = (entry: Entry): entry is NewCase => 'application' in entry;

export const isProspect = (entry: Entry): entry is NewProspect => !isCase(entry);

/** A case is its IC and its day. A row without a date is any case with that IC. */
export const keyOf = (found: NewCase) => `${icOf(found)} ${found.date ? dayNumber(found.date) : ''}`;

export const sameAs = (entry: Entry) =>
  `has the same ${isCase(entry) ? `IC${entry.date ? ' and date' : ''}` : 'phone'}.`;

export function markKnown({ report }: Entry, remark: string, caseId?: number): false {
  Object.assign(report, { outcome: 'known', caseId, remarks: [remark] });
  return false;
}

/** Oldest first, so that case numbers rise with their dates. Prospects come last, since a case may have their phone. */
function inOrder(entries: Entry[]): Entry[] {
  const order = ({ date }: Entry) => date ?? 'undated';
  entries.sort((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b)));
  return [...entries.filter(isCase), ...entries.filter(isProspect)];
}

function markRepeatedRows(entries: Entry[]): void {
  const seen = new Map<string, RowReport>();
  const hasProspects = entries.some(isProspect);
  for (const entry of entries) {
    const twin = seen.get(isCase(entry) ? keyOf(entry) : entry.phone);
    if (twin) markKnown(entry, `${placeOf(twin)} ${sameAs(entry)}`);
    else if (isProspect(entry)) seen.set(entry.phone, entry.report);
    else {
      seen.set(keyOf(entry), entry.report).set(`${icOf(entry)} `, entry.report);
      if (hasProspects) seen.set(entry.application.customer_phone ?? '', entry.report);
    }
  }
}

/**
 * What the rows would become, in the order of adding. A row that repeats another is marked as known.
 * It empties the tables as it goes, so that a large file is never held twice.
 */
export function planRows(
  tables: CaseTable[],
  rules: RowRules,
  onRow: (report: RowReport, table: CaseTable, row: SheetRow) => void,
): Entry[] {
  const entries: Entry[] = [];
  for (const table of tables) {
    table.rows.reverse();
    for (let row = table.rows.pop(); row; row = table.rows.pop()) {
      const reader = new RowReader(table, row, rules);
      const entry = isProspectRow(reader) ? readProspect(reader) : readCase(reader);
      const refusal = reader.refusal();
      if (!refusal) entries.push(entry);
      onRow(refusal ?? entry.report, table, row);
    }
  }
  const ordered = inOrder(entries);
  markRepeatedRows(ordered);
  return ordered;
}
