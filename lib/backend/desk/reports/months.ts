import { addMonths } from 'date-fns/addMonths';
import { format } from 'date-fns/format';
import { parseISO } from 'date-fns/parseISO';
import { type InferResult, sql } from 'kysely';
import type { Reports } from '@/lib/contract/endpoints/desk/reports';
import { senToDecimal } from '@/lib/domain/money';
import type { CaseFilter } from '../../cases/lists/filter';
import type { Db } from '../../platform/database/database';
import { exactSum, total } from './sums';
import { countedIn } from './totals';

/** The dates choose payments here, whenever their cases came in. */
export function selectMonths(db: Db, filter: CaseFilter) {
  return db
    .selectFrom('report_totals')
    .select(sql<string>`substr(period, 2, 7)`.as('month'))
    .select([total('cases').as('cases'), exactSum('paid_sen').as('sen')])
    .where(countedIn('report_totals', filter))
    .where((eb) => eb('cases', '>', 0).or('payments', '>', 0))
    .groupBy('month')
    .orderBy('month');
}

const monthAfter = (month: string) => format(addMonths(parseISO(month), 1), 'yyyy-MM');

/** Every month from the first to the last, so that a quiet one shows as a gap. */
export function presentMonths(rows: InferResult<ReturnType<typeof selectMonths>>): Reports['months'] {
  const totals = new Map(rows.map((row) => [row.month, row]));
  const last = rows.at(-1)?.month ?? '';
  const months = [];
  for (let month = rows[0]?.month; month && month <= last; month = monthAfter(month)) {
    const { cases = 0, sen = '0' } = totals.get(month) ?? {};
    months.push({ month, cases, fees: senToDecimal(BigInt(sen)) });
  }
  return months;
}
