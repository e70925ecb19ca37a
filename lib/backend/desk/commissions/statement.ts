import type { Statement } from '@/lib/contract/endpoints/desk/commissions';
import { ApiError } from '@/lib/contract/errors';
import { formatMonth, monthOf } from '@/lib/domain/calendar';
import { caseRights } from '@/lib/domain/case-rights';
import { formatSen, senToDecimal } from '@/lib/domain/money';
import { standingColumns, standingOf } from '../../cases/core/access';
import { type Operation, type StaffContext, today } from '../../platform/context';
import { commit } from '../../platform/repeats/keys';
import { findEarner } from './sight';

const nothingEarned = (month: string) => new ApiError('not_found', `Nothing was earned in ${formatMonth(month)}`);

export async function statementOf(
  context: StaffContext,
  { id, month }: { id: number; month: string },
): Promise<Statement> {
  const { db, caller } = context;
  const person = await findEarner(context, id);
  const yearSoFar = await db
    .selectFrom('commission_statements as statement')
    .leftJoin('users as payer', 'payer.id', 'statement.paid_by')
    .select(['month', 'total_sen', 'paid_on', 'payer.name as paid_by'])
    .where('statement.user_id', '=', id)
    .where((eb) => eb.between('month', `${month.slice(0, 4)}-01`, month))
    .execute();
  const statement = yearSoFar.find((row) => row.month === month);
  if (!statement) throw nothingEarned(month);
  const shares = await db
    .selectFrom('commission_shares as share')
    .innerJoin('cases', 'cases.id', 'share.case_id')
    .select([
      'share.id',
      'case_id',
      'customer_name',
      'paid_on',
      'part',
      'rate_bp',
      'share.fee_sen',
      'amount_sen',
      ...standingColumns,
    ])
    .where((eb) => eb.and({ user_id: id, month }))
    .orderBy('paid_on')
    .orderBy('share.id')
    .execute();
  return {
    ...person,
    month,
    paid_on: statement.paid_on,
    paid_by: statement.paid_by,
    // From the lines, so that the total which is marked paid is that of the lines which were read.
    total: senToDecimal(shares.reduce((sum, { amount_sen }) => sum + amount_sen, 0)),
    year_total: senToDecimal(yearSoFar.reduce((sum, { total_sen }) => sum + total_sen, 0)),
    lines: shares.map((share) => ({
      id: share.id,
      case_id: share.case_id,
      customer_name: caseRights(caller, standingOf(share)) ? share.customer_name : null,
      paid_on: share.paid_on,
      part: share.part,
      percent: senToDecimal(share.rate_bp),
      fee: senToDecimal(share.fee_sen),
      amount: senToDecimal(share.amount_sen),
    })),
  };
}

export const getStatement: Operation<'GET /commissions/{id}/{month}'> = async (context, { params }) => ({
  data: await statementOf(context, params),
});

export const markPaid: Operation<'POST /commissions/{id}/{month}/paid'> = (context, { params: { id, month }, body }) =>
  commit(context, [], async (tx) => {
    if (month > monthOf(today(context))) throw new ApiError('invalid', `${formatMonth(month)} has not begun yet`);
    // Marked first, which holds the row against a share that is on its way. A refusal rolls it back.
    const marked = await tx
      .updateTable('commission_statements')
      .set({ paid_on: today(context), paid_by: context.caller.id })
      .where((eb) => eb.and({ user_id: id, month, paid_on: null }))
      .returning('total_sen')
      .executeTakeFirst();
    if (!marked) {
      const statement = tx
        .selectFrom('commission_statements')
        .select('month')
        .where((eb) => eb.and({ user_id: id, month }));
      await statement.executeTakeFirstOrThrow(() => nothingEarned(month));
      throw new ApiError('conflict', 'This statement has already been marked paid');
    }
    if (body.total !== undefined && body.total !== senToDecimal(marked.total_sen)) {
      throw new ApiError(
        'conflict',
        `The total has meanwhile become ${formatSen(marked.total_sen)}. Please look at it again`,
      );
    }
  });
