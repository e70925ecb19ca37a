import { type InferResult, sql } from 'kysely';
import type { Reports } from '@/lib/contract/endpoints/desk/reports';
import { senToDecimal } from '@/lib/domain/money';
import type { CaseFilter } from '../../cases/lists/filter';
import type { Db } from '../../platform/database/database';
import { exactSum, total } from './sums';
import { countedIn } from './totals';

/** A lead has the cases that they lead now, and the fees that were paid while they led a case. */
export function selectAgents(db: Db, filter: CaseFilter) {
  const byLead = db
    .selectFrom('report_totals')
    .select(['lead_id', total('cases').as('cases'), total('approved').as('approved')])
    .select([exactSum('approved_sen').as('approved_sen'), exactSum('fee_sen').as('fee_sen')])
    .where(countedIn('report_totals', filter))
    .where((eb) => eb('cases', '>', 0).or('fees', '>', 0))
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
