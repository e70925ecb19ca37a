import { addMonths, format, parseISO } from 'date-fns';
import { type InferResult, sql } from 'kysely';
import type { Reports } from '@/lib/contract/endpoints/desk/reports';
import { senToDecimal } from '@/lib/domain/money';
import { dateOfDay } from '../../cases/core/days';
import type { Condition } from '../../cases/lists/filter';
import type { Db } from '../../platform/database/database';
import { count, sumOfSen } from './sums';

export function selectCasesByDay(db: Db, counted: Condition) {
  return db
    .selectFrom('cases')
    .select(['submitted_day', count.as('cases')])
    .where(counted)
    .groupBy('submitted_day');
}

/** The dates choose payments here, whenever their cases came in. `counted` goes by each payment's own people. */
export function selectFeesByDay(db: Db, counted: Condition, from = '0000', to = '9999') {
  return db
    .selectFrom('fee_payments')
    .select(['paid_on', sumOfSen(sql.ref('amount_sen')).as('sen')])
    .where(counted)
    .where('paid_on', '>=', from)
    .where('paid_on', '<=', to)
    .groupBy('paid_on');
}

const monthAfter = (month: string) => format(addMonths(parseISO(month), 1), 'yyyy-MM');

/** Every month from the first to the last, so that a quiet one shows as a gap. */
export function presentMonths(
  caseDays: InferResult<ReturnType<typeof selectCasesByDay>>,
  feeDays: InferResult<ReturnType<typeof selectFeesByDay>>,
): Reports['months'] {
  const totals = new Map<string, { cases: number; sen: bigint }>();
  const add = (date: string, cases: number, sen: bigint) => {
    const total = totals.get(date.slice(0, 7)) ?? { cases: 0, sen: 0n };
    totals.set(date.slice(0, 7), { cases: total.cases + cases, sen: total.sen + sen });
  };
  for (const { submitted_day, cases } of caseDays) add(dateOfDay(submitted_day), Number(cases), 0n);
  for (const { paid_on, sen } of feeDays) add(paid_on, 0, BigInt(sen));

  const filled = [...totals.keys()].sort();
  const last = filled.at(-1) ?? '';
  const months = [];
  for (let month = filled[0]; month && month <= last; month = monthAfter(month)) {
    const { cases = 0, sen = 0n } = totals.get(month) ?? {};
    months.push({ month, cases, fees: senToDecimal(sen) });
  }
  return months;
}
