import { caseRights } from '@/lib/domain/case-rights';
import { isHq } from '@/lib/domain/roles';
import { openGroups } from '@/lib/domain/status-groups';
import { standingOf } from '../../cases/core/access';
import type { People, StoredCase } from '../../cases/core/tables';
import { selectUsers } from '../../firm/team/users/read';
import type { Db } from '../../platform/database/database';

/** Stands where a user's id would, for cases that go back to be assigned anew. */
export const HQ = 0;

type Heir = Awaited<ReturnType<typeof activeUsers>>[number];

function activeUsers(db: Db, successorId: number) {
  return selectUsers(db)
    .select('is_processing')
    .where('status', '=', 'active')
    .where((eb) => eb('users.id', '=', successorId).or('role', '<>', 'agent'))
    .orderBy('users.id')
    .execute();
}

export interface Terms {
  leaver_id: number;
  successor_id: number;
  /** The branch of a manager who hands over. Null for HQ. */
  within_branch_id: number | null;
}

export type Heirs = Awaited<ReturnType<typeof findHeirs>>;

/** Who gets what of a leaver's. It is asked anew for each batch, so nothing goes to someone who has left since. */
export async function findHeirs(db: Db, { leaver_id, successor_id, within_branch_id }: Terms) {
  const users = await activeUsers(db, successor_id);
  const successor = users.find(({ id }) => id === successor_id);

  /** A hand-over never widens what its maker may see, so another branch's case stays with that branch. */
  function leadOf(branchId: number): Pick<Heir, 'id' | 'name' | 'branch_id'> | undefined {
    if (successor && within_branch_id === null) return successor;
    const heir =
      (within_branch_id === branchId && successor?.branch_id === branchId ? successor : undefined) ??
      users.find(({ role, branch_id }) => role === 'manager' && branch_id === branchId) ??
      users.find(({ role }) => role === 'master');
    return heir && { ...heir, branch_id: branchId };
  }

  /** Undefined for a place that is not the leaver's. An assignee of null is HQ. */
  function of({ lead_id, branch_id, assignee_id }: Pick<People, 'lead_id' | 'branch_id' | 'assignee_id'>) {
    const lead = lead_id === leaver_id ? leadOf(branch_id) : undefined;
    const assignee = assignee_id === leaver_id ? (successor?.is_processing ? successor : null) : undefined;
    const names = new Map<number, string | null>();
    if (lead) names.set(lead.id, lead.name);
    if (assignee !== undefined) names.set(assignee?.id ?? HQ, assignee?.name ?? null);
    return { lead, assignee, names };
  }

  /** A follow-up is of no use to a successor who cannot open its case. */
  function toRemind(handedOver: StoredCase): number {
    const sees = successor && caseRights({ ...successor, branchId: successor.branch_id }, standingOf(handedOver));
    return sees ? successor.id : handedOver.lead_id;
  }

  return { of, toRemind, hqIds: users.filter(({ role }) => isHq(role)).map(({ id }) => id) };
}

/** An erased case can no longer be worked on, so it is in nobody's workload. */
export const openCases = (db: Db) =>
  db.selectFrom('cases').where('status_group', 'in', openGroups).where('erased_at', 'is', null);
