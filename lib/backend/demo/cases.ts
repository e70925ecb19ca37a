import type { Application } from '@/lib/domain/application/fields';
import { businessDay } from '@/lib/domain/business-time';
import { dayNumber } from '../case-lists/days';
import { updateTotals } from '../case-lists/totals';
import type { Db } from '../platform/database/database';
import { inBatches } from '../platform/database/expressions';
import { DAY, MINUTE } from '../platform/durations';
import { inventApplicant } from './applicants';
import { seededChance } from './chance';
import { inventHistory } from './history';
import { inventRoute } from './routes';
import type { Team } from './team';

export const DEMO_SPAN = 425 * DAY;

const REMEMBERED_CLIENTS = 100;

/** Oldest first, from a business that has been growing. */
export function* inventCases(team: Team, count: number, now: number, timeZone: string) {
  const chance = seededChance(20_240_229);
  const thisYear = new Date(now).getUTCFullYear();
  const recentClients: Application[] = [];
  const seenIcs = new Set<string | null>();

  for (let index = 0; index < count; index++) {
    const age = 5 * MINUTE + Math.floor(DEMO_SPAN * ((count - index - chance.fraction()) / count) ** 1.7);
    const returns = index > 0 && chance.oneIn(16);
    const applicant = returns ? chance.pick(recentClients) : inventApplicant(chance, thisYear);
    recentClients[index % REMEMBERED_CLIENTS] = applicant;

    const createdAt = now - age;
    const route = inventRoute(chance, age / DAY, index);
    const { row, events } = inventHistory(chance, team, { applicant, route, createdAt, now });
    const is_repeating = Number(seenIcs.has(applicant.customer_id_card_no));
    seenIcs.add(applicant.customer_id_card_no);
    const submitted_day = dayNumber(businessDay(createdAt, timeZone));
    yield { row: Object.assign(row, { is_repeating, submitted_day }), events };
  }
}

export type DemoCase = ReturnType<typeof inventCases> extends Iterable<infer Case> ? Case : never;

/** Writes what the operations would have written, many cases at a time. */
export async function insertCases(tx: Db, cases: DemoCase[], timeZone: string): Promise<void> {
  for (const batch of inBatches(cases)) {
    const inserted = await tx
      .insertInto('cases')
      .values(batch.map(({ row }) => row))
      .returning('id')
      .execute();
    const ids = inserted.map(({ id }) => id).sort((a, b) => a - b);
    const events = ids.flatMap((case_id, index) => batch[index]?.events.map((event) => ({ case_id, ...event })) ?? []);
    for (const rows of inBatches(events)) await tx.insertInto('case_events').values(rows).execute();

    const payments = ids.flatMap((case_id, index) => {
      const row = batch[index]?.row;
      if (!row?.fee_sen) return [];
      const paid_on = businessDay(row.status_since, timeZone);
      return { case_id, amount_sen: row.fee_sen, paid_on, user_id: row.assignee_id, created_at: row.status_since };
    });
    if (payments.length > 0) await tx.insertInto('fee_payments').values(payments).execute();
  }
  await updateTotals(tx, { added: cases.map(({ row }) => row) });
}
