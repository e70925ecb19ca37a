import { sql } from 'kysely';
import { commissionParts } from '@/lib/domain/fees/commissions';
import { shareOf } from '@/lib/domain/fees/shares';
import { senToDecimal } from '@/lib/domain/money';
import { askedLast } from '../../cases/lists/filter';
import { type Operation, type Services, today } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { namedManagers, ratesOf } from './rates';
import { findEarner, peopleInSight } from './sight';

interface Month {
  month: string;
  total_sen: number;
  paid_on: string | null;
}

const thisYear = (services: Services) => Number(today(services).slice(0, 4));

const isIn =
  (year: number) =>
  ({ month }: Month) =>
    month.startsWith(`${year}-`);

const totalOf = (months: Month[]) => senToDecimal(months.reduce((sum, { total_sen }) => sum + total_sen, 0));

/** A month that is paid in December sends what comes later into the next year, so the others' rest is told too. */
function sumsOf(all: Month[], year: number) {
  const months = all.filter(isIn(year));
  const isUnpaid = ({ paid_on }: Month) => !paid_on;
  return {
    total: totalOf(months),
    paid: totalOf(months.filter((month) => !isUnpaid(month))),
    unpaid: totalOf(months.filter(isUnpaid)),
    unpaid_in_other_years: totalOf(all.filter((month) => isUnpaid(month) && !months.includes(month))),
  };
}

async function expectedBy(db: Db, userId: number): Promise<number> {
  const rates = await ratesOf(db, userId);
  const managed = await namedManagers(db).where('named.user_id', '=', userId).executeTakeFirst();
  const theirs = {
    lead: sql<boolean>`lead_id = ${userId}`,
    assignee: sql<boolean>`assignee_id = ${userId}`,
    manager: sql<boolean>`branch_id = ${managed?.branch_id ?? 0}`,
  };
  let expected = 0;
  for (const part of commissionParts.filter((one) => rates[one] > 0)) {
    const { owed } = await db
      .selectFrom('receivables')
      .innerJoin('cases', 'cases.id', 'receivables.case_id')
      .select(({ fn }) => fn.sum('balance_sen').as('owed'))
      .where(askedLast(sql`${theirs[part]} and cases.erased_at is null`))
      .executeTakeFirstOrThrow();
    expected += shareOf(Number(owed), rates[part]);
  }
  return expected;
}

export const listEarners: Operation<'GET /commissions'> = async (context, { query }) => {
  const { year = thisYear(context) } = query;
  const months = await peopleInSight(context)
    .innerJoin('commission_statements as statement', 'statement.user_id', 'users.id')
    .select(['users.id', 'users.name', 'month', 'total_sen', 'paid_on'])
    .where((eb) =>
      eb.or([eb.between('month', `${year}-01`, `${year}-12`), eb('paid_on', 'is', null).and('total_sen', '<>', 0)]),
    )
    .orderBy('users.name_key')
    .execute();
  const names = new Map(months.map(({ id, name }) => [id, name]));
  const people = [...names].map(([id, name]) => ({
    id,
    name,
    ...sumsOf(
      months.filter((month) => month.id === id),
      year,
    ),
  }));
  return { data: { year, ...sumsOf(months, year), people } };
};

export const getEarnings: Operation<'GET /commissions/{id}'> = async (context, { params: { id }, query }) => {
  const { db } = context;
  const { year = thisYear(context) } = query;
  const person = await findEarner(context, id);
  const all = await db
    .selectFrom('commission_statements')
    .selectAll()
    .where('user_id', '=', id)
    .orderBy('month', 'desc')
    .execute();
  const months = all.filter(isIn(year));
  return {
    data: {
      ...person,
      year,
      ...sumsOf(all, year),
      expected: senToDecimal(await expectedBy(db, id)),
      months: months.map(({ month, total_sen, paid_on }) => ({ month, total: senToDecimal(total_sen), paid_on })),
    },
  };
};
