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
  total_sen: number;
  paid_on: string | null;
}

const thisYear = (services: Services) => Number(today(services).slice(0, 4));

const totalOf = (months: Month[]) => senToDecimal(months.reduce((sum, { total_sen }) => sum + total_sen, 0));

const sumsOf = (months: Month[]) => ({
  total: totalOf(months),
  paid: totalOf(months.filter(({ paid_on }) => paid_on)),
  unpaid: totalOf(months.filter(({ paid_on }) => !paid_on)),
});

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
    .select(['users.id', 'users.name', 'total_sen', 'paid_on'])
    .where((eb) => eb.between('month', `${year}-01`, `${year}-12`))
    .orderBy('users.name_key')
    .execute();
  const names = new Map(months.map(({ id, name }) => [id, name]));
  const people = [...names].map(([id, name]) => ({ id, name, ...sumsOf(months.filter((month) => month.id === id)) }));
  return { data: { year, ...sumsOf(months), people } };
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
  const months = all.filter(({ month }) => month.startsWith(`${year}-`));
  return {
    data: {
      ...person,
      year,
      ...sumsOf(months),
      expected: senToDecimal(await expectedBy(db, id)),
      unpaid_before: sumsOf(all.filter(({ month }) => Number(month.slice(0, 4)) < year)).unpaid,
      months: months.map(({ month, total_sen, paid_on }) => ({ month, total: senToDecimal(total_sen), paid_on })),
    },
  };
};
