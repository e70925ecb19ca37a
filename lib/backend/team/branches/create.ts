import { hashNewPassword } from '../../account/passwords';
import type { Operation } from '../../platform/context';
import { recordNewUser } from '../../trail/user-changes';
import { insertUser, requireFreeEmail } from '../users/insert';
import { insertBranch } from './insert';

export const createBranch: Operation<'POST /branches'> = async (context, { body }) => {
  const { transact, now } = context;
  const password_hash = await hashNewPassword(body.manager_password, 'manager_password');
  return transact(['team'], async (tx) => {
    const id = await insertBranch(tx, body, now());
    await requireFreeEmail(tx, body.manager_email, 'manager_email');
    const manager = { name: body.manager_name, email: body.manager_email, password_hash };
    const managerId = await insertUser(tx, { ...manager, role: 'manager', branch_id: id }, now());
    await recordNewUser(context, tx, managerId, 'manager');
    return { data: { id } };
  });
};
