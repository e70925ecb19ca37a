import { isOpen, type PipelinePosition } from './pipeline';
import { isHq, type Role } from './roles';
import { statuses } from './statuses';

export interface Viewer {
  id: number;
  role: Role;
  branchId: number;
}

export interface CaseStanding extends PipelinePosition {
  leadId: number;
  branchId: number;
  assigneeId: number | null;
  assigneeBranchId: number | null;
}

export interface CaseRights {
  /** Change the application and the status: the contract's `is_editable`. */
  edit: boolean;
  /** Change the IC and the bank details, which decide who gets the money. */
  edit_identity: boolean;
  edit_money: boolean;
  add_documents: boolean;
  remove_documents: boolean;
  assign: boolean;
  jump: boolean;
}

function isOnSide(viewer: Viewer, userId: number | null, branchId: number | null): boolean {
  return viewer.id === userId || (viewer.role === 'manager' && viewer.branchId === branchId);
}

/** What a viewer may do with a case, or null when they may not even see it. Rights add up. */
export function caseRights(viewer: Viewer, standing: CaseStanding): CaseRights | null {
  const hq = isHq(viewer.role);
  const leadSide = isOnSide(viewer, standing.leadId, standing.branchId);
  const assigneeSide = isOnSide(viewer, standing.assigneeId, standing.assigneeBranchId);
  if (!hq && !leadSide && !assigneeSide) return null;

  const handles = hq || (assigneeSide && statuses[standing.status].editedBy !== 'hq');
  const ownsApplication = handles || (leadSide && standing.status === 'new');
  const edit = handles || (leadSide && statuses[standing.cancelledFrom ?? standing.status].editedBy === 'lead');
  return {
    edit,
    edit_identity: ownsApplication,
    edit_money: handles,
    add_documents: edit || (leadSide && isOpen(standing.status)),
    remove_documents: ownsApplication,
    assign: hq,
    jump: hq,
  };
}

export function mayChangeLead(viewer: Pick<Viewer, 'role'> & Partial<Viewer>, caseBranchId: number | null): boolean {
  return isHq(viewer.role) || (viewer.role === 'manager' && viewer.branchId === caseBranchId);
}

export function needsQuickAssign(rights: CaseRights, { status, assigneeId }: CaseStanding): boolean {
  return rights.assign && assigneeId === null && status !== 'new' && isOpen(status);
}
