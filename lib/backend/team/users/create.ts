import { ApiError } from '@/lib/contract/errors';
import { roleWithId } from '@/lib/domain/roles';
import { hashNewPassword } from '../../account/passwords';
import type { Operation } from '../../platform/context';
import { recordNewUser } from '../../trail/user-changes';
import { insertUser, requireBranch, requireFreeEmail } from './insert';
import { manages } from './rights';

export const createUser: Operation<'POST /users'> = async (context, { body }) => {
  const { caller, transact, now } = context;
  const { name, email, status, branch_id } = body;
  const user = { name, email, status, branch_id, role: roleWithId(body.role_id) ?? 'agent' };
  if (!manages(caller, user)) throw new ApiError('forbidden', 'A manager can only add agents to their own branch');

  const password_hash = await hashNewPassword(body.password);
  return transact(['team'], async (tx) => {
    await requireBranch(tx, branch_id);
    await requireFreeEmail(tx, email);
    const id = await insertUser(tx, { ...user, password_hash }, now());
    await recordNewUser(context, tx, id, user.role);
    return { data: { id } };
  });
};
