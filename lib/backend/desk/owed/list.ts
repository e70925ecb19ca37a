import { TZDate } from '@date-fns/tz';
import { type SqlBool, sql } from 'kysely';
import type { OwedTotals } from '@/lib/contract/endpoints/desk/owed';
import { invalidFields } from '@/lib/contract/errors';
import { businessDay } from '@/lib/domain/business-time';
import { addDays, daysBetween } from '@/lib/domain/calendar';
import { type Age, ageKeys, ages } from '@/lib/domain/fees/ages';
import { WHOLE_BP } from '@/lib/domain/fees/shares';
import { senToDecimal } from '@/lib/domain/money';
import { type FilterQuery, filterFor, matches } from '../../cases/lists/filter';
import { readSettings } from '../../firm/business/settings';
import { type Operation, type StaffContext, today } from '../../platform/context';
import { pageOf, sliceFor } from '../../platform/paging';

function startOfDayBefore(context: StaffContext, days: number): number {
  const [year = 0, month = 0, day] = addDays(today(context), -days).split('-').map(Number);
  return new TZDate(year, month - 1, day ?? 1, context.settings.timeZone).getTime();
}

/** The expressions are literal, because PostgreSQL cannot group by a parameter and SQLite would divide one as a float. */
async function selectOwed(context: StaffContext, query: FilterQuery) {
  const { db, caller } = context;
  const { tax_bp } = await readSettings(db);
  const seen = matches(filterFor(caller, query));
  const bounded = ageKeys
    .slice(0, -1)
    .map((age) => sql`when paid_out_at >= ${sql.lit(startOfDayBefore(context, ages[age].upTo))} then ${sql.lit(age)}`);
  return {
    age: sql<Age>`case ${sql.join(bounded, sql` `)} else ${sql.lit(ageKeys.at(-1))} end`,
    tax: sql<number>`invoiced_tax_sen + (uninvoiced_sen * ${sql.lit(tax_bp)} + ${sql.lit(WHOLE_BP / 2)}) / ${sql.lit(WHOLE_BP)}`,
    // Given a join, either engine may read every case to find someone's few unpaid fees.
    inSight: db
      .selectFrom('receivables')
      .where(sql<SqlBool>`(select ${seen} from cases where id = receivables.case_id)`),
  };
}

async function totalsOf({ inSight, age, tax }: Awaited<ReturnType<typeof selectOwed>>): Promise<OwedTotals> {
  const byAge = await inSight
    .select(({ fn }) => [
      age.as('age'),
      fn.countAll().as('cases'),
      fn.sum('balance_sen').as('balance'),
      fn.sum(tax).as('tax'),
    ])
    .groupBy(age)
    .execute();
  function sumOf(rows: typeof byAge) {
    const total = (column: 'cases' | 'balance' | 'tax') => rows.reduce((sum, row) => sum + Number(row[column]), 0);
    return { cases: total('cases'), balance: senToDecimal(total('balance')), tax: senToDecimal(total('tax')) };
  }
  const perAge = ageKeys.map((key) => [key, sumOf(byAge.filter((row) => row.age === key))]);
  return { ...sumOf(byAge), ages: Object.fromEntries(perAge) };
}

/** A settled case leaves the list, so the cursor holds its place and not only its id. */
function placeIn(cursor: string): [paidOutAt: number, id: number] {
  const [, at, id] = /^(\d{1,15})\.(\d{1,10})$/.exec(cursor) ?? [];
  if (!at) throw invalidFields({ cursor: 'This must be the cursor from next_page_url' });
  return [Number(at), Number(id)];
}

export const listOwed: Operation<'GET /owed'> = async (context, { query }) => {
  const { age, cursor, page } = query;
  const owed = await selectOwed(context, query);
  const { offset, limit } = sliceFor({ page: cursor ? 1 : page });
  const found = await owed.inSight
    // A cross join makes SQLite start from the unpaid fees, even before it has statistics on them.
    .crossJoin('cases')
    .whereRef('cases.id', '=', 'receivables.case_id')
    .innerJoin('agreed_fees', 'agreed_fees.case_id', 'receivables.case_id')
    .innerJoin('users as lead', 'lead.id', 'cases.lead_id')
    .select(['cases.id', 'customer_name', 'cases.status', 'lead.name as lead_name', 'payer', 'due_on'])
    .select(['balance_sen', 'paid_out_at', owed.tax.as('tax_sen')])
    .$if(age !== undefined, (rows) => rows.where(owed.age, '=', age ?? ageKeys[0]))
    .$if(cursor !== undefined, (rows) =>
      rows.where((eb) =>
        eb(eb.refTuple('paid_out_at', 'receivables.case_id'), '>', eb.tuple(...placeIn(cursor ?? ''))),
      ),
    )
    .orderBy('paid_out_at')
    .orderBy('receivables.case_id')
    .limit(limit)
    .offset(offset)
    .execute();
  const placed = found.map((row) => ({ ...row, cursor: `${row.paid_out_at}.${row.id}` }));
  const rows = pageOf(context.request, query, placed, ({ cursor: _, balance_sen, tax_sen, paid_out_at, ...row }) => {
    const paid_out_on = businessDay(paid_out_at, context.settings.timeZone);
    const amounts = { balance: senToDecimal(balance_sen), tax: senToDecimal(tax_sen) };
    return { ...row, ...amounts, paid_out_on, days: daysBetween(paid_out_on, today(context)) };
  });
  return { ...rows, totals: await totalsOf(owed) };
};
