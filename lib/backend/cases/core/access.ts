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

export const caseNotFound = () => new ApiError('not_found', 'Case not found');

export const noRights: CaseRights = {
  edit: false,
  edit_identity: false,
  edit_money: false,
  add_documents: false,
  remove_documents: false,
  assign: false,
  jump: false,
};

/** The only way to read a single case. One that the viewer may not see looks like one that does not exist. */
export async function openCase(
  db: Db,
  viewer: Viewer,
  id: number,
): Promise<{ stored: StoredCase; rights: CaseRights }> {
  const stored = await db.selectFrom('cases').selectAll().where('id', '=', id).executeTakeFirst();
  const rights = stored && caseRights(viewer, standingOf(stored));
  if (!rights) throw caseNotFound();
  return { stored, rights: stored.erased_at === null ? rights : noRights };
}

export function namesOnCase(db: Db, id: number) {
  return db
    .selectFrom('cases')
    .innerJoin('branches', 'branches.id', 'cases.branch_id')
    .innerJoin('users as lead', 'lead.id', 'cases.lead_id')
    .leftJoin('users as assignee', 'assignee.id', 'cases.assignee_id')
    .select(['branches.name as branch_name', 'lead.name as lead_name', 'assignee.name as assignee_name'])
    .select(['lead.status as lead_status', 'assignee.status as assignee_status'])
    .where('cases.id', '=', id)
    .executeTakeFirstOrThrow();
}
