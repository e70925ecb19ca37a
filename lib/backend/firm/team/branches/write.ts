import { invalidFields } from '@/lib/contract/errors';
import { foldForSearch } from '@/lib/domain/text';
import type { Operation } from '../../../platform/context';
import type { Db } from '../../../platform/database/database';
import { commit } from '../../../platform/repeats/keys';
import { differing, nextVersion } from '../../../platform/versions';
import { hashNewPassword } from '../../credentials/passwords';
import { recordNewUser } from '../../trail/user-changes';
import { insertUser, requireFreeEmail } from '../users/create';
import { findBranch } from './read';

/** The columns for a name that no other branch has. */
export async function branchName(tx: Db, name: string, ownId?: number) {
  const name_key = foldForSearch(name);
  const other = await tx.selectFrom('branches').select('id').where('name_key', '=', name_key).executeTakeFirst();
  if (other && other.id !== ownId) throw invalidFields({ name: 'A branch with this name already exists' });
  return { name, name_key };
}

export async function insertBranch(tx: Db, branch: { name: string; is_processing: boolean }, now: number) {
  const { id } = await tx
    .insertInto('branches')
    .values({ ...(await branchName(tx, branch.name)), is_processing: Number(branch.is_processing), created_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export const createBranch: Operation<'POST /branches'> = async (context, { body }) => {
  const { now } = context;
  const password_hash = await hashNewPassword(body.manager_password, 'manager_password');
  return commit(context, ['team'], async (tx) => {
    const id = await insertBranch(tx, body, now());
    await requireFreeEmail(tx, body.manager_email, 'manager_email');
    const manager = { name: body.manager_name, email: body.manager_email, password_hash };
    const managerId = await insertUser(tx, { ...manager, role: 'manager', branch_id: id }, now());
    await recordNewUser(context, tx, managerId, 'manager');
    return { id };
  });
};

export const updateBranch: Operation<'PUT /branches/{id}'> = (context, { params: { id }, body }) =>
  commit(context, ['team'], async (tx) => {
    const branch = await findBranch(tx, id);
    const edit = { name: body.name ?? branch.name, is_processing: Number(body.is_processing ?? branch.is_processing) };
    const version = nextVersion(branch, body.version, differing(branch, edit), {
      name: `The branch is now called ${branch.name}`,
      is_processing: `It is ${branch.is_processing ? 'now' : 'no longer'} a processing branch`,
    });
    await tx
      .updateTable('branches')
      .set({ ...edit, ...(await branchName(tx, edit.name, id)), ...version })
      .where('id', '=', id)
      .execute();
  });
