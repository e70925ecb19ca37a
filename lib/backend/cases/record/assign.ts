import { invalidFields } from '@/lib/contract/errors';
import { selectAssignees } from '../../firm/team/users/read';
import type { UserEdited } from '../../firm/team/users/update';
import type { StaffContext } from '../../platform/context';
import { done, type Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { openCase } from '../core/access';
import { recordEvent } from '../core/record-event';
import { saveCase, saveManyCases } from '../core/save';

async function branchOfAssignee(tx: Db, id: number | null): Promise<number | null> {
  if (id === null) return null;
  const assignee = await selectAssignees(tx).where('users.id', '=', id).executeTakeFirst();
  if (!assignee) throw invalidFields({ assignee_id: 'Please choose an active user of a processing branch' });
  return assignee.branch_id;
}

export const assignCase: Operation<'PATCH /loans/{id}/assign-case'> = async (context, { params: { id }, body }) => {
  const { assignee_id } = body;
  await context.transact([`case:${id}`, 'team'], async (tx) => {
    const { stored } = await openCase(tx, context.caller, id);
    if (assignee_id === stored.assignee_id) return;
    const assignee_branch_id = await branchOfAssignee(tx, assignee_id);
    const after = await saveCase(context, tx, stored, { assignee_id, assignee_branch_id });
    await recordEvent(context, tx, after, { kind: 'assignment', assignee_id });
  });
  return done;
};

/** An assignee who changes branch takes their cases into the sight of their new manager. */
export async function moveAssignedCases(_: StaffContext, tx: Db, { user, newBranchId }: UserEdited): Promise<void> {
  if (!newBranchId) return;
  const assigned = tx.updateTable('cases').where('assignee_id', '=', user.id);
  await saveManyCases(tx, assigned, { assignee_branch_id: newBranchId });
}
