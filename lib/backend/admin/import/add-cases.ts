import { TZDate } from '@date-fns/tz';
import type { CalendarDate } from '@/lib/domain/calendar';
import { isCancelled } from '@/lib/domain/pipeline';
import { statuses } from '@/lib/domain/statuses';
import { packChanges } from '../../cases/core/changes';
import { dayNumber } from '../../cases/core/days';
import { markRepeats } from '../../cases/core/repeat-clients';
import { searchTextOf } from '../../cases/core/search';
import { updateTotals } from '../../cases/core/totals';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { importEvents } from './feature';
import type { NewCase } from './read-row';

export const icOf = ({ application }: NewCase) => application.customer_id_card_no ?? '';

/** A spreadsheet knows only the day. */
function noonOn(date: CalendarDate, timeZone: string): number {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  return new TZDate(year, month - 1, day, 12, timeZone).getTime();
}

/** Writes the cases, their log entries, their payments and the totals, and no notification. */
export async function addCases({ now, settings }: Services, tx: Db, cases: NewCase[], today: CalendarDate) {
  if (cases.length === 0) return;
  const days = new Set(cases.flatMap(({ date }) => date ?? []));
  const noons = new Map([...days].map((date) => [date, Math.min(noonOn(date, settings.timeZone), now())]));
  const prepared = cases.map((found) => {
    const { application, lead, status, date, approved_sen, fee_sen } = found;
    const created_at = noons.get(date ?? '') ?? now();
    const row = {
      ...application,
      search_text: searchTextOf(application),
      status,
      status_group: statuses[status].group,
      cancelled_from: isCancelled(status) ? ('new' as const) : null,
      status_since: created_at,
      lead_id: lead.id,
      branch_id: lead.branch_id,
      assignee_id: null,
      assignee_branch_id: null,
      approved_sen,
      fee_sen,
      is_repeating: 0,
      version: 1,
      submitted_day: dayNumber(date ?? today),
      created_at,
    };
    return { ...found, row };
  });
  const rows = prepared.map(({ row }) => row);
  const inserted = await tx.insertInto('cases').values(rows).returning('id').execute();
  const ids = inserted.map(({ id }) => id).sort((a, b) => a - b);
  const added = prepared.map((found, index) => ({ ...found, case_id: ids[index] ?? 0 }));

  const events = added.map(({ case_id, status, comment, report }) => ({
    case_id,
    kind: importEvents.import.kind,
    status,
    comment: comment || null,
    changes: packChanges({ details: { row: report.row, status } }),
    created_at: now(),
  }));
  await tx.insertInto('case_events').values(events).execute();
  const payments = added
    .filter(({ fee_sen }) => fee_sen > 0)
    .map(({ case_id, fee_sen, date }) => ({ case_id, amount_sen: fee_sen, paid_on: date ?? today, created_at: now() }));
  if (payments.length > 0) await tx.insertInto('fee_payments').values(payments).execute();

  const repeated = await tx
    .selectFrom('cases')
    .select('customer_id_card_no')
    .where('customer_id_card_no', 'in', cases.map(icOf))
    .groupBy('customer_id_card_no')
    .having((eb) => eb(eb.fn.countAll(), '>', 1))
    .execute();
  if (repeated.length > 0)
    await markRepeats(
      tx,
      repeated.map((row) => row.customer_id_card_no),
    );
  await updateTotals(tx, { added: rows });
  for (const { report, case_id } of added) report.caseId = case_id;
}
