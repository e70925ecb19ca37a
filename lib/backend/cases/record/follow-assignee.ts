import { findUser } from '../../firm/team/users/read';
import type { UserEdited } from '../../firm/team/users/update';
import type { StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { bulkTask, queueBulkWork } from '../../platform/tasks/bulk';
import { asSystem } from '../core/change/actor';
import type { CaseChange } from '../core/change/case-change';
import { CASES_PER_STEP, caseLock, changeCases } from '../core/change/change-case';

/** An assignee who changes branch takes their cases into the sight of their new manager, erased ones too. */
export const followAssignee = bulkTask({
  kind: 'follow_assignee',
  label: "Moving an assignee's cases to their new branch",
  async step(services, userId) {
    const behind = await services.db
      .selectFrom('cases')
      .select('id')
      .where('assignee_id', '=', userId)
      .where('assignee_branch_id', '<>', (await findUser(services.db, userId)).branch_id)
      .limit(CASES_PER_STEP)
      .execute();
    const ids = behind.map(({ id }) => id);
    if (ids.length === 0) return false;
    await services.transact(['team', ...ids.map(caseLock)], async (tx) => {
      const { branch_id } = await findUser(tx, userId);
      const follow = (change: CaseChange) => {
        if (change.before.assignee_id === userId) change.set({ assignee_branch_id: branch_id });
      };
      await changeCases(asSystem(services), tx, ids, follow, { erasedToo: true });
    });
    return true;
  },
});

export async function queueFollowing(context: StaffContext, tx: Db, { user, newBranchId }: UserEdited) {
  return newBranchId ? queueBulkWork(context, tx, followAssignee, user.id) : undefined;
}
