import type { Reports } from '@/lib/contract/endpoints/desk/reports';
import { milestones } from '@/lib/domain/statuses';
import type { CaseFilter } from '../../cases/lists/filter';
import type { Db } from '../../platform/database/database';
import { DAY } from '../../platform/durations';
import { exactSum, toOneDecimal } from './sums';
import { countedIn } from './totals';

const columns = milestones.flatMap(({ id }, index) =>
  milestones[index + 1] ? [`${id}_cases`, `${id}_stays`, `${id}_stay_ms`] : [`${id}_cases`],
);

export function selectFunnel(db: Db, filter: CaseFilter) {
  return db
    .selectFrom('report_totals')
    .select(columns.map((column) => exactSum(column).as(column)))
    .where(countedIn('report_totals', filter));
}

export function presentFunnel([sums = {}]: Record<string, string>[]): Reports['funnel'] {
  return milestones.map(({ id }) => {
    const stays = Number(sums[`${id}_stays`] ?? 0);
    const days = stays > 0 ? toOneDecimal(Number(sums[`${id}_stay_ms`]) / stays / DAY) : null;
    return { stage: id, cases: Number(sums[`${id}_cases`]), days };
  });
}
