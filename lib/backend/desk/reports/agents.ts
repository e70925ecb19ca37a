import { type InferResult, sql } from 'kysely';
import type { Reports } from '@/lib/contract/endpoints/desk/reports';
import { senToDecimal } from '@/lib/domain/money';
import { approvedGroups } from '@/lib/domain/status-groups';
import type { Condition } from '../../cases/lists/filter';
import type { Db } from '../../platform/database/database';
import { count, countWhere, sumOfSen } from './sums';

const isApproved = sql<boolean>`status_group in (${sql.join(approvedGroups)})`;

export function selectAgents(db: Db, counted: Condition) {
  const byLead = db
    .selectFrom('cases')
    .select(['lead_id', count.as('cases'), countWhere(isApproved).as('approved')])
    .select(sumOfSen(sql`case when ${isApproved} then approved_sen end`).as('approved_sen'))
    .select(sumOfSen(sql.ref('fee_sen')).as('fee_sen'))
    .where(counted)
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
