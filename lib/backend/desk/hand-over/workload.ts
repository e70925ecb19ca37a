import { ApiError } from '@/lib/contract/errors';
import { openGroups } from '@/lib/domain/status-groups';
import { manages } from '../../firm/team/users/read';
import type { Operation } from '../../platform/context';

export const getWorkload: Operation<'GET /users/{id}/workload'> = async ({ db, caller }, { params: { id } }) => {
  const user = await db.selectFrom('users').select(['role', 'branch_id']).where('id', '=', id).executeTakeFirst();
  if (!user) throw new ApiError('not_found', 'User not found');
  if (!manages(caller, user)) throw new ApiError('forbidden', 'You are not allowed to edit this user');

  const count = db.fn.countAll<number>().as('count');
  const open = db.selectFrom('cases').select(count).where('status_group', 'in', openGroups);
  const led = await open.where('lead_id', '=', id).executeTakeFirstOrThrow();
  const assigned = await open.where('assignee_id', '=', id).executeTakeFirstOrThrow();
  const drafts = await db.selectFrom('drafts').select(count).where('lead_id', '=', id).executeTakeFirstOrThrow();
  const codes = await db
    .selectFrom('referral_codes')
    .select('code')
    .where('holder_id', '=', id)
    .orderBy('code')
    .execute();
  return {
    data: {
      led_cases: led.count,
      assigned_cases: assigned.count,
      drafts: drafts.count,
      referral_codes: codes.map(({ code }) => code),
    },
  };
};
