import { sql } from 'kysely';
import { bpToPercent } from '@/lib/domain/desk/loan-sums';
import { decimalOrNull } from '@/lib/domain/money';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { isNameInUse } from './names';
import { detailsOf, type StoredLender } from './tables';

export function presentDetails(stored: StoredLender) {
  const { rate, min_amount, max_amount, min_income, ...details } = detailsOf(stored);
  return {
    ...details,
    rate: rate === null ? null : bpToPercent(rate),
    min_amount: decimalOrNull(min_amount),
    max_amount: decimalOrNull(max_amount),
    min_income: decimalOrNull(min_income),
  };
}

/** Each with its names, and those of them that a submission holds. */
export async function readLenders(db: Db) {
  const lenders = await db.selectFrom('lenders').selectAll().orderBy('name_key').execute();
  const allNames = await db
    .selectFrom('lender_names')
    .selectAll()
    .select(sql<number>`case when ${isNameInUse} then 1 else 0 end`.as('is_in_use'))
    .orderBy('name')
    .execute();
  return lenders.map((stored) => {
    const names = allNames.filter(({ lender_id }) => lender_id === stored.id);
    return { stored, names, namesInUse: names.flatMap(({ name, is_in_use }) => (Number(is_in_use) ? name : [])) };
  });
}

export const listLenders: Operation<'GET /lenders'> = async ({ db }) => ({
  data: (await readLenders(db)).map(({ stored, names, namesInUse }) => ({
    id: stored.id,
    ...presentDetails(stored),
    other_names: names.flatMap(({ name }) => (name === stored.name ? [] : name)),
    is_retired: stored.is_retired === 1,
    is_in_use: namesInUse.length > 0,
    version: stored.version,
  })),
});
