import type { Operation } from '../../platform/context';
import { findSecondFactor } from '../second-factor/check-code';
import { isRequiredOf } from '../second-factor/roles';
import { selectUsers } from '../team/users/read';

export const getMe: Operation<'GET /me'> = async ({ db, caller }) => {
  const user = await selectUsers(db).where('users.id', '=', caller.id).executeTakeFirstOrThrow();
  const { id, name, email, role, referral_code } = user;
  const lacksFactor = (await isRequiredOf(db, role)) && !(await findSecondFactor(db, id));
  return {
    data: {
      id,
      name,
      email,
      roles: [role],
      branch: { id: user.branch_id, name: user.branch_name },
      referral_code,
      second_factor_missing: lacksFactor || undefined,
    },
  };
};
