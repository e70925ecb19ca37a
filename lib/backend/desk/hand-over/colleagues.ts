import { invalidFields } from '@/lib/contract/errors';
import type { Viewer } from '@/lib/domain/case-rights';
import { isHq } from '@/lib/domain/roles';
import { findPage, forPicker, selectUsers } from '../../firm/team/users/read';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { pageOf } from '../../platform/paging';

function selectColleagues(db: Db, viewer: Viewer) {
  const active = selectUsers(db).where('status', '=', 'active');
  return isHq(viewer.role) ? active : active.where('branch_id', '=', viewer.branchId);
}

export async function requireColleague(db: Db, viewer: Viewer, field: string, id: number) {
  const colleague = await selectColleagues(db, viewer)
    .select('is_processing')
    .where('users.id', '=', id)
    .executeTakeFirst();
  if (colleague) return colleague;
  throw invalidFields({ [field]: `Please choose an active user${isHq(viewer.role) ? '' : ' of your branch'}` });
}

export const listColleagues: Operation<'GET /colleagues'> = async ({ db, caller, request }, { query }) =>
  pageOf(request, query, await findPage(selectColleagues(db, caller), query), forPicker);
