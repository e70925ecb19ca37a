import type { Application } from '@/lib/domain/application/fields';
import { businessDay } from '@/lib/domain/business-time';
import { dayNumber } from '../../cases/core/days';
import { type TalliedCase, talliedColumns, tallyCases, updateTotals } from '../../cases/core/tallies';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { inBatches } from '../../platform/database/expressions';
import { DAY, MINUTE } from '../../platform/durations';
import { inventApplicant } from './applicants';
import { seededChance } from './chance';
import { insertDesks, inventDesk } from './desk/desk';
import { inventHistory } from './history';
import { inventRoute } from './routes';
import type { Team } from './team';

export const DEMO_SPAN = 425 * DAY;

const REMEMBERED_CLIENTS = 100;

/** Oldest first, from a business that has been growing. */
export function* inventCases(team: Team, count: number, now: number, timeZone: string) {
  const chance = seededChance(20_240_229);
  const deskChance = seededChance(19_570_831);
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
    const desk = inventDesk(deskChance, { row, events, hqId: deskChance.pick(team.assigners).id, now, timeZone });
    yield { row: Object.assign(row, desk.followUp, { is_repeating, submitted_day }), events, desk };
  }
}

export type DemoCase = ReturnType<typeof inventCases> extends Iterable<infer Case> ? Case : never;

/** Writes what the operations would have written, many cases at a time. */
export async function insertCases({ features }: Services, tx: Db, cases: DemoCase[]): Promise<void> {
  const added: TalliedCase[] = [];
  for (const batch of inBatches(cases)) {
    const inserted = await tx
      .insertInto('cases')
      .values(batch.map(({ row }) => row))
      .returning(talliedColumns)
      .execute();
    const ids = inserted.map(({ id }) => id).sort((a, b) => a - b);
    const events = ids.flatMap((case_id, index) => batch[index]?.events.map((event) => ({ case_id, ...event })) ?? []);
    for (const rows of inBatches(events)) await tx.insertInto('case_events').values(rows).execute();
    await insertDesks(tx, ids, batch);
    added.push(...inserted);
  }
  updateTotals(tx, { added: await tallyCases(features, tx, added) });
}
