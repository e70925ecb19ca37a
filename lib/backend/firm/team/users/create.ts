import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { Viewer } from '@/lib/domain/case-rights';
import type { Role } from '@/lib/domain/roles';
import { roleWithId } from '@/lib/domain/roles';
import { foldForSearch } from '@/lib/domain/text';
import type { Operation } from '../../../platform/context';
import type { Db } from '../../../platform/database/database';
import { commit } from '../../../platform/repeats/keys';
import { hashNewPassword } from '../../credentials/passwords';
import { recordNewUser } from '../../trail/user-changes';
import { giveReferralCode } from '../referral-codes';
import { manages } from './read';

interface NewUser {
  name: string;
  email: string;
  phone?: string | null;
  password_hash: string;
  role: Role;
  branch_id: number;
  status?: 'active' | 'inactive';
}

export const ONLY_OWN_AGENTS = 'A manager can only add agents to their own branch';

export function requireRightToAdd(viewer: Viewer, user: Pick<NewUser, 'role' | 'branch_id'>): void {
  if (!manages(viewer, user)) throw new ApiError('forbidden', ONLY_OWN_AGENTS);
}

export async function requireFreeEmail(tx: Db, email: string, field = 'email'): Promise<void> {
  const other = await tx.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst();
  if (other) throw invalidFields({ [field]: 'Another user already has this email' });
}

export async function requireBranch(tx: Db, id: number): Promise<void> {
  const branch = await tx.selectFrom('branches').select('id').where('id', '=', id).executeTakeFirst();
  if (!branch) throw invalidFields({ branch_id: 'There is no such branch' });
}

export async function insertUser(tx: Db, user: NewUser, now: number): Promise<number> {
  const { id } = await tx
    .insertInto('users')
    .values({ status: 'active', ...user, name_key: foldForSearch(user.name), created_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await giveReferralCode(tx, id, user.name);
  return id;
}

export const createUser: Operation<'POST /users'> = async (context, { body }) => {
  const { caller, now } = context;
  const { name, email, phone, status, branch_id } = body;
  const user = { name, email, phone, status, branch_id, role: roleWithId(body.role_id) ?? 'agent' };
  requireRightToAdd(caller, user);

  const password_hash = await hashNewPassword(body.password);
  return commit(context, ['team'], async (tx) => {
    await requireBranch(tx, branch_id);
    await requireFreeEmail(tx, email);
    const id = await insertUser(tx, { ...user, password_hash }, now());
    await recordNewUser(context, tx, id, user.role);
    return { id };
  });
};
