import { type InferResult, sql } from 'kysely';
import type { Reports } from '@/lib/contract/endpoints/desk/reports';
import { senToDecimal } from '@/lib/domain/money';
import { approvedGroups } from '@/lib/domain/status-groups';
import type { Condition } from '../../cases/lists/filter';
import type { Db } from '../../platform/database/database';
import { count, countWhere, sumOfSen, total } from './sums';

const isApproved = sql<boolean>`status_group in (${sql.join(approvedGroups)})`;

/** A lead has the cases that they lead now, and the fees that were paid while they led a case. */
export function selectAgents(db: Db, countedCases: Condition, countedPayments: Condition) {
  const none = sql<number>`0`;
  const ofCases = db
    .selectFrom('cases')
    .select(['lead_id', count.as('cases'), countWhere(isApproved).as('approved')])
    .select([
      sql<number>`sum(case when ${isApproved} then approved_sen else 0 end)`.as('approved_sen'),
      none.as('fee_sen'),
    ])
    .where(countedCases)
    .groupBy('lead_id');
  const ofPayments = db
    .selectFrom('fee_payments')
    .innerJoin('cases', 'cases.id', 'fee_payments.case_id')
    .select(['fee_payments.lead_id', none.as('cases'), none.as('approved')])
    .select([none.as('approved_sen'), sql<number>`sum(amount_sen)`.as('fee_sen')])
    .where(countedPayments)
    .groupBy('fee_payments.lead_id');
  const byLead = db
    .selectFrom(ofCases.unionAll(ofPayments).as('parts'))
    .select(['lead_id', total('cases').as('cases'), total('approved').as('approved')])
    .select([sumOfSen(sql.ref('approved_sen')).as('approved_sen'), sumOfSen(sql.ref('fee_sen')).as('fee_sen')])
    .groupBy('lead_id');
  return db
    .selectFrom(byLead.as('led'))
    .innerJoin('users', 'users.id', 'led.lead_id')
    .select(['users.id', 'users.name', 'led.cases', 'led.approved', 'led.approved_sen', 'led.fee_sen'])
    .orderBy(sql`cast(led.fee_sen as bigint)`, 'desc')
    .orderBy('led.cases', 'desc')
    .orderBy('users.id');
}

export function presentAgents(rows: InferResult<ReturnType<typeof selectAgents>>): Reports['agents'] {
  return rows.map(({ approved_sen, fee_sen, ...agent }) => ({
    ...agent,
    approved_amount: senToDecimal(BigInt(approved_sen)),
    fees: senToDecimal(BigInt(fee_sen)),
  }));
}
