import type { CalendarDate } from '@/lib/domain/calendar';
import type { CaseTable } from './case-tables';
import { icOf, type NewCase, readCase } from './read-case';
import { isProspectRow, type NewProspect, readProspect } from './read-prospect';
import { placeOf, type RowReport } from './report';
import { RowReader, type RowRules } from './row-reader';
import type { SheetRow } from './sheets/sheet';

export type Entry = NewCase | NewProspect;

export const isCase = (entry: Entry): entry is NewCase => 'application' in entry;

export const isProspect = (entry: Entry): entry is NewProspect => !isCase(entry);

/** An entry while it waits for its turn. As bytes it lies outside the heap, of which a thread has little. */
export interface PlannedRow {
  report: RowReport;
  /** A case has one, and a prospect has none. */
  ic?: string;
  phone?: string | null;
  date?: CalendarDate;
  packed: Buffer;
}

function pack(entry: Entry): PlannedRow {
  const { report, ...rest } = entry;
  const [ic, phone] = isCase(entry) ? [icOf(entry), entry.application.customer_phone] : [undefined, entry.phone];
  return { report, ic, phone, date: entry.date, packed: Buffer.from(JSON.stringify(rest)) };
}

export const entryOf = ({ report, packed }: PlannedRow): Entry => ({ ...JSON.parse(packed.toString()), report });

/** `holder` has the same IC or phone: a row, a case or a prospect. */
export function markKnown({ report, date }: Pick<Entry, 'report' | 'date'>, holder: string, caseId?: number): false {
  const same = report.isProspect ? 'phone' : `IC${date ? ' and date' : ''}`;
  Object.assign(report, { outcome: 'known', caseId, remarks: [`${holder} has the same ${same}.`] });
  return false;
}

/** Oldest first, so that case numbers rise with their dates. Prospects come last, since a case may have their phone. */
function inOrder(rows: PlannedRow[]): PlannedRow[] {
  const order = ({ date }: PlannedRow) => date ?? 'undated';
  const byDate = (a: PlannedRow, b: PlannedRow) => Number(order(a) > order(b)) - Number(order(a) < order(b));
  return rows.sort((a, b) => Number(!a.ic) - Number(!b.ic) || byDate(a, b));
}

/** A case is its IC and its day, and a row without a date is any case with that IC. A prospect is its phone. */
function markRepeatedRows(ordered: PlannedRow[]): void {
  const latest = new Map<string | null | undefined, PlannedRow>();
  const hasProspects = ordered.some(({ ic }) => !ic);
  for (const row of ordered) {
    const { ic, phone, date } = row;
    const twin = latest.get(ic ?? phone);
    if (twin && (!ic || !date || twin.date === date)) markKnown(row, placeOf(twin.report));
    else {
      if (ic) latest.set(ic, row);
      if (phone && hasProspects) latest.set(phone, row);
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
): PlannedRow[] {
  const planned: PlannedRow[] = [];
  for (const table of tables) {
    table.rows.reverse();
    for (let row = table.rows.pop(); row; row = table.rows.pop()) {
      const reader = new RowReader(table, row, rules);
      const entry = isProspectRow(reader) ? readProspect(reader) : readCase(reader);
      const refusal = reader.refusal();
      if (!refusal) planned.push(pack(entry));
      onRow(refusal ?? entry.report, table, row);
    }
  }
  const ordered = inOrder(planned);
  markRepeatedRows(ordered);
  return ordered;
}
