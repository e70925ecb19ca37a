import { sql } from 'kysely';
import { businessDay } from '@/lib/domain/business-time';
import type { CalendarDate } from '@/lib/domain/calendar';
import { formatSen } from '@/lib/domain/money';
import { isHq } from '@/lib/domain/roles';
import { askedLast, filterFor, matches } from '../../cases/lists/filter';
import { today } from '../../platform/context';
import type { FindTodos } from './todos';

/** For those who may confirm them: the assignee, and HQ on every case. */
export const waitingSlips: FindTodos = async ({ db, caller, settings }, limit) => {
  const waiting = await db
    .selectFrom('payment_slips as slip')
    .innerJoin('cases', 'cases.id', 'slip.case_id')
    .select(({ fn }) => ['slip.case_id as id', fn.min('slip.created_at').as('sent_at')])
    .where('state', '=', 'waiting')
    .$if(!isHq(caller.role), (slips) =>
      slips.where(askedLast(sql`assignee_id = ${caller.id} and cases.status <> 'fees_collected'`)),
    )
    .groupBy('slip.case_id')
    .orderBy('sent_at')
    .limit(limit)
    .execute();
  return waiting.map(({ id, sent_at }) => ({
    id,
    since: businessDay(sent_at, settings.timeZone),
    note: 'Payment slip',
  }));
};

/** The caller's own, and for HQ all. */
export const overdueInvoices: FindTodos = async (context, limit) => {
  const { db, caller } = context;
  const overdue = await db
    .selectFrom('receivables')
    .innerJoin('cases', 'cases.id', 'receivables.case_id')
    .select(['cases.id', sql<CalendarDate>`due_on`.as('since')])
    .select(sql<number>`balance_sen - uninvoiced_sen + invoiced_tax_sen`.as('due_sen'))
    .where('due_on', '<', today(context))
    .where(askedLast(sql`${matches(filterFor(caller, {}, !isHq(caller.role)))} and cases.erased_at is null`))
    .orderBy('due_on')
    .orderBy('receivables.case_id')
    .limit(limit)
    .execute();
  return overdue.map(({ due_sen, ...todo }) => ({ ...todo, note: `${formatSen(due_sen)} to pay` }));
};
