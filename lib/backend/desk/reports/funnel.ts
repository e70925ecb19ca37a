import { sql } from 'kysely';
import type { Reports } from '@/lib/contract/endpoints/desk/reports';
import { milestones, statuses, statusKeys } from '@/lib/domain/statuses';
import type { Condition } from '../../cases/lists/filter';
import type { Db } from '../../platform/database/database';
import { DAY } from '../../platform/durations';
import { toOneDecimal } from './sums';

/** An undo directly follows the change that it takes back. */
function selectUndone(db: Db) {
  return db
    .selectFrom('case_events as undoing')
    .select((eb) =>
      eb
        .selectFrom('case_events as earlier')
        .select(sql<number>`coalesce(max(earlier.id), 0)`.as('id'))
        .whereRef('earlier.case_id', '=', 'undoing.case_id')
        .whereRef('earlier.id', '<', 'undoing.id')
        .as('id'),
    )
    .where(sql<boolean>`undoing.move = 'undo'`);
}

/** One row per case: when it first reached each stage. */
function selectArrivals(db: Db, counted: Condition) {
  const arrivals = milestones.map(({ id }, index) => {
    if (index === 0) return sql<number>`min(cases.created_at)`.as(id);
    const fromHere = milestones
      .slice(index)
      .flatMap((later) => statusKeys.filter((key) => statuses[key].milestone === later.id));
    return sql<
      number | null
    >`min(event.created_at) filter (where event.status in (${sql.join(fromHere.map((key) => sql.lit(key)))}))`.as(id);
  });
  return db
    .selectFrom('cases')
    .innerJoin('case_events as event', 'event.case_id', 'cases.id')
    .select(arrivals)
    .where(counted)
    .where('event.id', 'not in', selectUndone(db))
    .groupBy('cases.position');
}

export function selectFunnel(db: Db, counted: Condition) {
  const figures = milestones.flatMap(({ id }, index) => {
    const reached = sql<number>`count(${sql.ref(id)})`.as(`${id}_cases`);
    const next = milestones[index + 1];
    if (!next) return reached;
    // A stage that was skipped took no time, and is no part of the mean.
    const stay = sql`${sql.ref(next.id)} - ${sql.ref(id)}`;
    return [reached, sql<number | null>`avg(${stay}) filter (where ${stay} > 0)`.as(`${id}_stay`)];
  });
  return db.selectFrom(selectArrivals(db, counted).as('arrivals')).select(figures);
}

export function presentFunnel([figures = {}]: Record<string, number | null>[]): Reports['funnel'] {
  return milestones.map(({ id }) => {
    const stay = figures[`${id}_stay`];
    return { stage: id, cases: Number(figures[`${id}_cases`]), days: stay ? toOneDecimal(Number(stay) / DAY) : null };
  });
}
