import { sql } from 'kysely';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { limits } from '@/lib/domain/limits';
import { senToDecimal } from '@/lib/domain/money';
import { billingOf } from '../../applicant/billing/for-staff';
import { signingOf } from '../../applicant/signing/for-staff';
import { presentSubmission, submissionsOf } from '../../cases/banks/submissions';
import { openCase } from '../../cases/core/access';
import type { StoredCase } from '../../cases/core/tables';
import { feesOf } from '../../cases/fees/account';
import { filterFor, matches } from '../../cases/lists/filter';
import { type Operation, type StaffContext, toInstant } from '../../platform/context';
import { figuresOf } from '../affordability/affordability';
import { presentFigures } from '../affordability/figures';
import { followUpOf } from '../follow-ups/follow-up';

async function earlierCasesInSight({ db, caller }: StaffContext, stored: StoredCase): Promise<Desk['earlier_cases']> {
  if (!stored.is_repeating) return [];
  const earlier = await db
    .selectFrom('cases')
    .innerJoin('users as lead', 'lead.id', 'cases.lead_id')
    .select(['cases.id', 'cases.status', 'lead.name as lead_name', 'approved_sen', 'cases.created_at'])
    .where('customer_id_card_no', '=', stored.customer_id_card_no)
    .where('position', '<', stored.position)
    // Wrapped in a `case`, the filter cannot tempt the planner away from the IC's index.
    .where(sql`case when ${matches(filterFor(caller, {}))} then 1 else 0 end`, '=', 1)
    .orderBy('position', 'desc')
    .limit(limits.pageSize)
    .execute();
  return earlier.map(({ approved_sen, created_at, ...row }) => ({
    ...row,
    approved_loan_amount: senToDecimal(approved_sen),
    created_at: toInstant(created_at),
  }));
}

export const getDesk: Operation<'GET /loans/{id}/desk'> = async (context, { params: { id } }) => {
  const { db, caller } = context;
  const { stored } = await openCase(db, caller, id);
  const figures = await figuresOf(db, stored);
  return {
    data: {
      // Read before the rest, so that it never stands for more than is shown.
      version: stored.version,
      submissions: (await submissionsOf(db, id)).map(presentSubmission),
      affordability: figures ? presentFigures(figures) : null,
      fees: await feesOf(db, stored),
      signing: await signingOf(db, stored),
      billing: await billingOf(context, stored),
      follow_up: await followUpOf(db, stored),
      earlier_cases: await earlierCasesInSight(context, stored),
    },
  };
};
