import type { Operation } from '../platform/context';
import { selectUsers } from '../team/users/read';

export const getMe: Operation<'GET /me'> = async ({ db, caller }) => {
  const user = await selectUsers(db).where('users.id', '=', caller.id).executeTakeFirstOrThrow();
  const { id, name, email, role, referral_code } = user;
  return {
    data: { id, name, email, roles: [role], branch: { id: user.branch_id, name: user.branch_name }, referral_code },
  };
};
