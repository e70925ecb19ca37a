import { sql } from 'kysely';
import type { Input } from '@/lib/contract/read-request';
import type { StaffContext } from '../../platform/context';
import { filterFor, matches } from '../lists/filter';

const PAYMENTS_PER_BATCH = 100;

export type PaymentQuery = Input<'GET /payments/toExcel'>['query'];

/**
 * The payments that were within the caller's sight when they were recorded, oldest first.
 * Each step reads a fixed stretch of the day's index
 * and only then filters it, so that a rare lead does not make one step read everything.
 */
export async function* findPayments({ db, caller }: StaffContext, query: PaymentQuery) {
  const { date_from = '', date_to = '9999-12-31', branch, lead } = query;
  const inSight = matches(filterFor(caller, { branch }), { table: 'payment' });
  const wanted = lead ? sql`${inSight} and payment.lead_id = ${lead}` : inSight;
  // A case that has since gone elsewhere keeps its client to itself.
  const client = sql<string | null>`case when ${matches(filterFor(caller, {}))} then customer_name end`;

  for (let last = { paid_on: date_from, id: 0 }; ; ) {
    const { paid_on, id } = last;
    const stretch = await db
      .selectFrom('fee_payments')
      .select(['paid_on', 'id'])
      .where((eb) => eb(eb.refTuple('paid_on', 'id'), '>', eb.tuple(paid_on, id)))
      .where('paid_on', '<=', date_to)
      .orderBy('paid_on')
      .orderBy('id')
      .limit(PAYMENTS_PER_BATCH)
      .execute();
    const end = stretch.at(-1);
    if (!end) return;
    last = end;
    yield db
      .selectFrom('fee_payments as payment')
      .innerJoin('cases', 'cases.id', 'payment.case_id')
      .innerJoin('users as lead', 'lead.id', 'payment.lead_id')
      .innerJoin('branches', 'branches.id', 'payment.branch_id')
      .leftJoin('users as assignee', 'assignee.id', 'payment.assignee_id')
      .leftJoin('fee_payments as cancelled', 'cancelled.id', 'payment.reverses_id')
      .select(['payment.paid_on', 'payment.amount_sen', 'payment.case_id', 'payment.lead_id'])
      .select((eb) => eb.fn.coalesce('payment.reference', 'cancelled.reference').as('reference'))
      .select(['payment.id', 'payment.reverses_id', client.as('customer_name')])
      .select(['lead.name as lead', 'branches.name as branch', 'assignee.name as assignee'])
      .where(
        'payment.id',
        'in',
        stretch.map((payment) => payment.id),
      )
      // Wrapped in a `case`, the filter cannot tempt the planner to start from the cases.
      .where(sql`case when ${wanted} then 1 else 0 end`, '=', 1)
      .orderBy('payment.paid_on')
      .orderBy('payment.id')
      .execute();
  }
}
