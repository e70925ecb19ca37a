import { hashPassword } from '../../account/passwords';
import type { Operation } from '../../platform/context';
import { insertUser, requireFreeEmail } from '../users/insert';
import { insertBranch } from './insert';

export const createBranch: Operation<'POST /branches'> = async ({ transact, now }, { body }) => {
  const password_hash = await hashPassword(body.manager_password);
  return transact(['team'], async (tx) => {
    const id = await insertBranch(tx, body, now());
    await requireFreeEmail(tx, body.manager_email, 'manager_email');
    const manager = { name: body.manager_name, email: body.manager_email, password_hash };
    await insertUser(tx, { ...manager, role: 'manager', branch_id: id }, now());
    return { data: { id } };
  });
};
