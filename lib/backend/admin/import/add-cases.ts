import { TZDate } from '@date-fns/tz';
import type { CalendarDate } from '@/lib/domain/calendar';
import { columnsOf } from '../../cases/core/application';
import { asSystem } from '../../cases/core/change/actor';
import { addCases } from '../../cases/core/change/add-cases';
import { markRepeats } from '../../cases/core/repeat-clients';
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

/** Nobody is notified of them. */
export async function addImported(services: Services, tx: Db, cases: NewCase[], today: CalendarDate) {
  if (cases.length === 0) return;
  const { now, settings } = services;
  const days = new Set(cases.flatMap(({ date }) => date ?? []));
  const noons = new Map([...days].map((date) => [date, Math.min(noonOn(date, settings.timeZone), now())]));
  const ids = await addCases(
    asSystem(services),
    tx,
    cases.map(({ application, lead, status, date, approved_sen, fee_sen, comment, report }) => ({
      columns: {
        ...columnsOf(application),
        ...{ status, approved_sen, fee_sen },
        lead_id: lead.id,
        branch_id: lead.branch_id,
        created_at: noons.get(date ?? '') ?? now(),
      },
      day: date ?? today,
      entries: [
        {
          kind: importEvents.import.kind,
          comment: comment || null,
          details: { row: report.row, status },
          isQuiet: true,
        },
      ],
    })),
  );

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
  for (const [index, { report }] of cases.entries()) report.caseId = ids[index];
}
