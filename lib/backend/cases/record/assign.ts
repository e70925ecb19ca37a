import { invalidFields } from '@/lib/contract/errors';
import { selectAssignees } from '../../firm/team/users/read';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { asUser } from '../core/change/actor';
import { changeCase } from '../core/change/change-case';

async function branchOfAssignee(tx: Db, id: number | null): Promise<number | null> {
  if (id === null) return null;
  const assignee = await selectAssignees(tx).where('users.id', '=', id).executeTakeFirst();
  if (!assignee) throw invalidFields({ assignee_id: 'Please choose an active user of a processing branch' });
  return assignee.branch_id;
}

export const assignCase: Operation<'PATCH /loans/{id}/assign-case'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version, locks: ['team'] }, async (change) => {
    const { assignee_id } = body;
    if (assignee_id === change.before.assignee_id) return;
    change.set({ assignee_id, assignee_branch_id: await branchOfAssignee(change.tx, assignee_id) });
    change.log('assignment', { assignee_id });
  });
