import { ApiError } from '@/lib/contract/errors';
import { isHq } from '@/lib/domain/roles';
import { openProspectsOf } from '../../applicant/prospects/access';
import { findUser, manages } from '../../firm/team/users/read';
import type { Operation } from '../../platform/context';
import { openCases } from './heirs';

export const getWorkload: Operation<'GET /users/{id}/workload'> = async ({ db, caller }, { params: { id } }) => {
  const user = await findUser(db, id);
  if (!manages(caller, user)) throw new ApiError('forbidden', 'You are not allowed to edit this user');

  const count = db.fn.countAll<number>().as('count');
  const open = openCases(db).select(count);
  const led = await open.where('lead_id', '=', id).executeTakeFirstOrThrow();
  const elsewhere = isHq(caller.role)
    ? { count: 0 }
    : await open.where('lead_id', '=', id).where('branch_id', '<>', caller.branchId).executeTakeFirstOrThrow();
  const assigned = await open.where('assignee_id', '=', id).executeTakeFirstOrThrow();
  const drafts = await db.selectFrom('drafts').select(count).where('lead_id', '=', id).executeTakeFirstOrThrow();
  const prospects = await db.selectFrom('prospects').select(count).where(openProspectsOf(id)).executeTakeFirstOrThrow();
  const codes = await db
    .selectFrom('referral_codes')
    .select('code')
    .where('holder_id', '=', id)
    .orderBy('code')
    .execute();
  const underWay = await db
    .selectFrom('hand_overs')
    .innerJoin('users', 'users.id', 'hand_overs.successor_id')
    .select('users.name')
    .where('leaver_id', '=', id)
    .executeTakeFirst();
  return {
    data: {
      led_cases: led.count - elsewhere.count,
      other_branch_cases: elsewhere.count || undefined,
      assigned_cases: assigned.count,
      drafts: drafts.count,
      prospects: prospects.count || undefined,
      referral_codes: codes.map(({ code }) => code),
      handing_over_to: user.status === 'active' ? undefined : underWay?.name,
    },
  };
};
