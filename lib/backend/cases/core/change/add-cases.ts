import type { CalendarDate } from '@/lib/domain/calendar';
import { isCancelled } from '@/lib/domain/pipeline';
import { statuses } from '@/lib/domain/statuses';
import type { Db } from '../../../platform/database/database';
import { dateOfDay, dayNumber } from '../days';
import { searchTextOf } from '../search';
import type { StoredCase } from '../tables';
import { tallyCases, updateTotals } from '../tallies';
import type { Actor } from './actor';
import type { CaseEntry } from './entries';
import { writeEntries } from './entries';
import { paymentRow } from './write';

type Needed = 'status' | 'lead_id' | 'branch_id' | 'created_at';

export interface CaseToAdd {
  columns: Pick<StoredCase, Needed> & Partial<Omit<StoredCase, 'id' | 'position'>>;
  /** The business day of submission, on which a fee that it comes with was paid too. */
  day: CalendarDate;
  entries: CaseEntry[];
}

function rowOf({ columns, day }: CaseToAdd) {
  const { status, created_at } = columns;
  return {
    approved_sen: 0,
    fee_sen: 0,
    is_repeating: 0,
    ...columns,
    search_text: searchTextOf(columns),
    status_group: statuses[status].group,
    cancelled_from: isCancelled(status) ? ('new' as const) : null,
    status_since: created_at,
    submitted_day: dayNumber(day),
    version: 1,
  };
}

/** The one way in which a case begins: with its payment, the totals, its log and notifications. Gives the ids. */
export async function addCases(actor: Actor, tx: Db, cases: CaseToAdd[]): Promise<number[]> {
  const added = await tx.insertInto('cases').values(cases.map(rowOf)).returningAll().execute();
  added.sort((a, b) => a.id - b.id);
  const payments = added
    .filter(({ fee_sen }) => fee_sen > 0)
    .map((one) => paymentRow(actor, one, { amount_sen: one.fee_sen, paid_on: dateOfDay(one.submitted_day) }));
  if (payments.length > 0) await tx.insertInto('fee_payments').values(payments).execute();
  const logged = added.flatMap((after, index) => cases[index]?.entries.map((entry) => ({ after, entry })) ?? []);
  await writeEntries(actor, tx, logged);
  updateTotals(tx, { added: await tallyCases(actor.writer.features, tx, added) });
  return added.map(({ id }) => id);
}
