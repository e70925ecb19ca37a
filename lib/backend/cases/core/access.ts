import { ApiError } from '@/lib/contract/errors';
import type { CaseRights } from '@/lib/domain/case-rights';
import { type CaseStanding, caseRights, type Viewer } from '@/lib/domain/case-rights';
import type { Db } from '../../platform/database/database';
import type { StoredCase } from './tables';

export const standingColumns = [
  'cases.status',
  'cases.cancelled_from',
  'cases.lead_id',
  'cases.branch_id',
  'cases.assignee_id',
  'cases.assignee_branch_id',
] as const;

type StandingColumns = Pick<
  StoredCase,
  'status' | 'cancelled_from' | 'lead_id' | 'branch_id' | 'assignee_id' | 'assignee_branch_id'
>;

export function standingOf(stored: StandingColumns): CaseStanding {
  return {
    status: stored.status,
    cancelledFrom: stored.cancelled_from,
    leadId: stored.lead_id,
    branchId: stored.branch_id,
    assigneeId: stored.assignee_id,
    assigneeBranchId: stored.assignee_branch_id,
  };
}

/** The only way to a single case. One that the viewer may not see looks like one that does not exist. */
export async function openCase(
  db: Db,
  viewer: Viewer,
  id: number,
): Promise<{ stored: StoredCase; rights: CaseRights }> {
  const stored = await db.selectFrom('cases').selectAll().where('id', '=', id).executeTakeFirst();
  const rights = stored && caseRights(viewer, standingOf(stored));
  if (!rights) throw new ApiError('not_found', 'Case not found');
  return { stored, rights: stored.erased_at === null ? rights : frozenRights(db, rights) };
}

const refusals: Record<Exclude<keyof CaseRights, 'assign' | 'jump'>, string> = {
  edit: 'This case is not yours to change at this stage',
  edit_identity: 'Only HQ or the assignee can change the IC and the bank details now',
  edit_money: 'Only HQ or the assignee can change the amounts',
  add_documents: 'You cannot add documents to a closed case',
  remove_documents: 'Only HQ or the assignee can remove a document now',
};

export function requireRight(rights: CaseRights, right: keyof typeof refusals): void {
  if (!rights[right]) throw new ApiError('forbidden', refusals[right]);
}

/**
 * What is left of anyone's rights on an erased case: reading. A transaction opens a case only to write to it,
 * so refusing there also stops the calls that ask for no right, such as a note.
 */
function frozenRights(db: Db, rights: CaseRights): CaseRights {
  if (db.isTransaction)
    throw new ApiError('conflict', 'This customer was erased, so the case can no longer be changed');
  return { ...rights, ...Object.fromEntries(Object.keys(rights).map((right) => [right, false])) };
}

export function namesOnCase(db: Db, id: number) {
  return db
    .selectFrom('cases')
    .innerJoin('branches', 'branches.id', 'cases.branch_id')
    .innerJoin('users as lead', 'lead.id', 'cases.lead_id')
    .leftJoin('users as assignee', 'assignee.id', 'cases.assignee_id')
    .select(['branches.name as branch_name', 'lead.name as lead_name', 'assignee.name as assignee_name'])
    .where('cases.id', '=', id)
    .executeTakeFirstOrThrow();
}
