import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';
import { toInstant } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { prepared } from '../../platform/database/prepared';
import { readLoans } from '../banks/open-submissions';

const casesAt = prepared((db, positions: number[]) =>
  db
    .selectFrom('cases')
    .innerJoin('branches', 'branches.id', 'cases.branch_id')
    .innerJoin('users as lead', 'lead.id', 'cases.lead_id')
    .leftJoin('users as assignee', 'assignee.id', 'cases.assignee_id')
    .select(['cases.id', 'position', 'customer_name', 'customer_id_card_no', 'customer_phone', 'cases.status'])
    .select(['status_since', 'follow_up_on', 'follow_up_note', 'is_repeating', 'erased_at', 'cases.created_at'])
    .select(['approved_sen', 'fee_sen', 'assignee_id'])
    .select(['branches.name as branch_name', 'lead.name as lead_name', 'assignee.name as assignee_name'])
    .where('position', 'in', positions),
);

/** The cases at these positions, in that order. */
export async function readRows(db: Db, positions: number[]) {
  if (positions.length === 0) return [];
  const rows = await casesAt(db, positions);
  const loanOf = await readLoans(
    db,
    rows.map(({ id }) => id),
  );
  // Copying each row with a spread would add a tenth to the time of a list.
  return rows
    .sort((a, b) => positions.indexOf(a.position) - positions.indexOf(b.position))
    .map((row) => Object.assign(row, loanOf(row)));
}

export type FoundCase = Awaited<ReturnType<typeof readRows>>[number];

export function presentRow(found: FoundCase): CaseRow {
  return {
    id: found.id,
    customer_name: found.customer_name,
    status: found.status,
    branch_name: found.branch_name,
    lead_name: found.lead_name,
    assignee_id: found.assignee_id,
    assignee_name: found.assignee_name,
    amount: found.amount,
    lenders: found.lenders,
    is_repeating: found.is_repeating === 1,
    status_since: toInstant(found.status_since),
    follow_up_on: found.follow_up_on,
    follow_up_note: found.follow_up_note,
    erased_at: found.erased_at === null ? undefined : toInstant(found.erased_at),
    created_at: toInstant(found.created_at),
  };
}
