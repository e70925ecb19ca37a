import { ApiError } from '@/lib/contract/errors';
import { roleWithId } from '@/lib/domain/roles';
import { hashPassword } from '../../account/passwords';
import type { Operation } from '../../platform/context';
import { insertUser, requireBranch, requireFreeEmail } from './insert';
import { manages } from './rights';

export const createUser: Operation<'POST /users'> = async ({ caller, transact, now }, { body }) => {
  const { name, email, status, branch_id } = body;
  const user = { name, email, status, branch_id, role: roleWithId(body.role_id) ?? 'agent' };
  if (!manages(caller, user)) throw new ApiError('forbidden', 'A manager can only add agents to their own branch');

  const password_hash = await hashPassword(body.password);
  return transact(['team'], async (tx) => {
    await requireBranch(tx, branch_id);
    await requireFreeEmail(tx, email);
    return { data: { id: await insertUser(tx, { ...user, password_hash }, now()) } };
  });
};
