import { ApiError } from '@/lib/contract/errors';
import { isHq } from '@/lib/domain/roles';
import type { StaffContext } from '../../platform/context';

/** Those whose earnings the caller sees: their own, a manager's branch, and for HQ everyone. */
export function peopleInSight({ db, caller }: StaffContext) {
  const users = db.selectFrom('users');
  if (isHq(caller.role)) return users;
  // The master and their assistants belong to a branch too, but not to its manager.
  return caller.role === 'manager'
    ? users.where('users.branch_id', '=', caller.branchId).where('users.role', 'in', ['manager', 'agent'])
    : users.where('users.id', '=', caller.id);
}

export const findEarner = (context: StaffContext, id: number) =>
  peopleInSight(context)
    .select(['id', 'name'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new ApiError('not_found', 'User not found'));
