import { type CalendarDate, formatDate } from '@/lib/domain/calendar';
import { senToDecimal } from '@/lib/domain/money';
import type { BusinessContact } from '@/lib/domain/privacy-notice';
import type { Subject } from '../../cases/core/holding';
import type { Services } from '../../platform/context';
import { toInstant } from '../../platform/context';
import type { AnyRow } from '../../platform/database/whole';
import { heldRows } from './held-rows';

/** Keys to the portal, and what it derives for its own use. */
const LEFT_OUT = /_hash$|^(search_text|position|submitted_day|changed|token|content_key|is_plain)$/;

function readable(column: string, value: unknown): [string, unknown] {
  const plainName = column.replace(/_sen$/, '_rm');
  if (typeof value !== 'number') return [plainName, value];
  if (column !== plainName) return [plainName, senToDecimal(value)];
  return [column, /_(at|since)$/.test(column) ? toInstant(value) : value];
}

export function presentRecord(row: AnyRow): AnyRow {
  const shown = Object.entries(row).filter(([column]) => !LEFT_OUT.test(column));
  return Object.fromEntries(shown.map(([column, value]) => readable(column, value)));
}

/** Every row that is about the subject, by table. */
export async function recordsOf(services: Services, subject: Subject): Promise<string> {
  const records: Record<string, AnyRow[]> = {};
  for (const { table, internal, read } of heldRows(services, services.db, subject)) {
    if (!internal) records[table] = (await read()).map(presentRecord);
  }
  return `${JSON.stringify(records, null, 2)}\n`;
}

const CASE_FOLDERS = `There is a folder for each application:
  profile.pdf   your details
  log.txt       what happened, with the staff's notes
  consent.txt   the privacy notice to which you agreed
  and your documents as they were received, with any invoices and receipts
`;

export function guideTo(business: BusinessContact, day: CalendarDate, { hasCases = true } = {}): string {
  return `What ${business.name} held about you on ${formatDate(day)}

${hasCases ? CASE_FOLDERS : ''}The folder "unfinished", if there is one, holds the documents of a form that you did not send.

records.json holds every record about you, for a program to read.
Its times are in UTC, a name that ends in _rm is an amount in ringgit, and one in _bp a rate in hundredths of a percent.
Within "debts" and "estimate", amounts are in sen and the rate is in hundredths of a percent.
`;
}
