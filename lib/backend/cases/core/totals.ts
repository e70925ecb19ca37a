import { type Selectable, sql } from 'kysely';
import type { Db, Tables } from '../../platform/database/database';
import { inBatches } from '../../platform/database/expressions';
import { dateOfDay } from './days';
import { periodsOf } from './periods';

export const countedColumns = [
  'lead_id',
  'branch_id',
  'assignee_id',
  'assignee_branch_id',
  'submitted_day',
  'status_group',
  'approved_sen',
  'fee_sen',
] as const;

export type CountedCase = Pick<Selectable<Tables['cases']>, (typeof countedColumns)[number]>;

type Total = Tables['case_totals'];

export const scopes = {
  everyone: 'all',
  branch: (id: number) => `branch:${id}`,
  /** Assigned into this branch from another. */
  into: (id: number) => `into:${id}`,
  user: (id: number) => `user:${id}`,
};

function scopesOf({ lead_id, branch_id, assignee_id, assignee_branch_id }: CountedCase) {
  const branches = { branch_id, assignee_branch_id: assignee_branch_id ?? 0 };
  const found = [
    { scope: scopes.everyone, branch_id: 0, assignee_branch_id: 0 },
    { scope: scopes.branch(branch_id), branch_id, assignee_branch_id: 0 },
    { scope: scopes.user(lead_id), ...branches },
  ];
  if (assignee_id && assignee_id !== lead_id) found.push({ scope: scopes.user(assignee_id), ...branches });
  if (assignee_branch_id && assignee_branch_id !== branch_id) {
    found.push({ scope: scopes.into(assignee_branch_id), ...branches });
  }
  return found;
}

function addTo(totals: Map<string, Total>, counted: CountedCase, sign: 1 | -1): void {
  const { status_group } = counted;
  const periods = periodsOf(dateOfDay(counted.submitted_day));
  for (const { scope, branch_id, assignee_branch_id } of scopesOf(counted)) {
    for (const period of periods) {
      const key = `${scope} ${period} ${branch_id} ${assignee_branch_id} ${status_group}`;
      let total = totals.get(key);
      if (!total) {
        total = {
          scope,
          period,
          branch_id,
          assignee_branch_id,
          status_group,
          case_count: 0,
          approved_sen: 0,
          fee_sen: 0,
        };
        totals.set(key, total);
      }
      total.case_count += sign;
      total.approved_sen += sign * counted.approved_sen;
      total.fee_sen += sign * counted.fee_sen;
    }
  }
}

const plusNew = (column: keyof Total) => sql<number>`case_totals.${sql.ref(column)} + excluded.${sql.ref(column)}`;

/** Belongs in the transaction that changes the cases. A changed case is removed as it was and added as it is. */
export async function updateTotals(tx: Db, cases: { removed?: CountedCase[]; added: CountedCase[] }): Promise<void> {
  const totals = new Map<string, Total>();
  for (const counted of cases.removed ?? []) addTo(totals, counted, -1);
  for (const counted of cases.added) addTo(totals, counted, 1);
  // In one fixed order, so that two transactions never wait for each other's rows.
  const changes = [...totals]
    .filter(([, total]) => total.case_count || total.approved_sen || total.fee_sen)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, total]) => total);

  for (const batch of inBatches(changes)) {
    await tx
      .insertInto('case_totals')
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(['scope', 'period', 'branch_id', 'assignee_branch_id', 'status_group']).doUpdateSet({
          case_count: plusNew('case_count'),
          approved_sen: plusNew('approved_sen'),
          fee_sen: plusNew('fee_sen'),
        }),
      )
      .execute();
  }
}
