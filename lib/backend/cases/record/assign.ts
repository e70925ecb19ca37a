import { ApiError, invalidFields } from '@/lib/contract/errors';
import { isHq } from '@/lib/domain/roles';
import { findPage, forPicker, selectAssignees } from '../../firm/team/users/read';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { pageOf } from '../../platform/paging';
import { namesOnCase } from '../core/access';
import { asUser } from '../core/change/actor';
import { changeCase } from '../core/change/change-case';
import { isOpenCase } from '../lists/filter';

async function branchOfAssignee(tx: Db, id: number | null): Promise<number | null> {
  if (id === null) return null;
  const assignee = await selectAssignees(tx).where('users.id', '=', id).executeTakeFirst();
  if (!assignee) throw invalidFields({ assignee_id: 'Please choose an active user of a processing branch' });
  return assignee.branch_id;
}

export const assignCase: Operation<'PATCH /loans/{id}/assign-case'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version, locks: ['team'] }, async (change) => {
    const { assignee_id, from } = body;
    if (assignee_id === change.before.assignee_id) return;
    if (from !== undefined && from !== change.before.assignee_id) {
      const { assignee_name: name } = await namesOnCase(change.tx, id);
      throw new ApiError(
        'conflict',
        name ? `It was assigned to ${name} meanwhile` : 'Its assignee was removed meanwhile',
      );
    }
    change.set({ assignee_id, assignee_branch_id: await branchOfAssignee(change.tx, assignee_id) });
    change.log('assignment', { assignee_id });
  });

/** An erased case can no longer be worked on, so it is in nobody's workload. */
async function countOpenCases(db: Db, assigneeId: number): Promise<number> {
  const { open } = await db
    .selectFrom('cases')
    .select((eb) => eb.fn.countAll().as('open'))
    .where('assignee_id', '=', assigneeId)
    .where(isOpenCase())
    .where('erased_at', 'is', null)
    .executeTakeFirstOrThrow();
  return Number(open);
}

export const listAssignees: Operation<'GET /assignee'> = async ({ db, caller, request }, { query }) => {
  const page = pageOf(request, query, await findPage(selectAssignees(db), query), forPicker);
  if (!isHq(caller.role)) return page;
  const counted = page.data.map(async (user) => ({ ...user, open_cases: await countOpenCases(db, user.id) }));
  return { ...page, data: await Promise.all(counted) };
};
