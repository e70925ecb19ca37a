import type { Me } from '@/lib/contract/endpoints/firm/account';
import { ApiError, invalidFields } from '@/lib/contract/errors';
import { type Role, roleWithId } from '@/lib/domain/roles';
import { BackendFault } from '../../remote/faults';
import { withCurrentPassword } from '../account/current-password';
import { DEVICE_NAME } from '../account/login';
import { currentCaller } from '../account/me';
import { tell } from '../client';
import { type Context, done, type Operation } from '../context';
import { createdId } from '../created';
import { askPage } from '../paging';
import { backendRoleId } from './roles';
import { readUser, type StoredUser, storedUser, userRow, userVersions } from './users';

function requireRightTo({ roles: [role], branch }: Me, user: { role?: Role; branch_id?: number }): void {
  if (role === 'master' || (role === 'manager' && user.role === 'agent' && user.branch_id === branch?.id)) return;
  throw new ApiError('forbidden', 'You are not allowed to manage this user');
}

/** A backend may give little more than the name for one user, and the rest only in its list. */
async function readWholeUser(context: Context, id: number): Promise<StoredUser> {
  const user = await readUser(context, id);
  if (user.backendRoleId && user.email && user.status && user.branch_id) return user;
  const query = { name: user.name, page: 1 };
  const { data } = await askPage(context, 'GET /users', query, userRow, (row) => storedUser(context, row));
  const listed = Object.entries(data.find((row) => row.id === id) ?? {}).filter(([, value]) => value !== undefined);
  return { ...user, ...Object.fromEntries(listed) };
}

export const createUser: Operation<'POST /users'> = async (context, { body }) => {
  const role = roleWithId(body.role_id);
  requireRightTo(await currentCaller(context), { role, branch_id: body.branch_id });
  const role_id = backendRoleId(context, role);
  if (!role_id) throw invalidFields({ role_id: 'Only an agent can be created here' });
  const { branch_id, password, email, name, status } = body;
  const user = { branch_id, device_name: DEVICE_NAME, role_id, password, email, name, status };
  return { data: { id: createdId(await tell(context, 'POST /users', { body: user })) } };
};

export const editUser: Operation<'PUT /users/{id}'> = async (context, { params, body: edit }) => {
  const me = await currentCaller(context);
  const isMe = me.id === params.id;
  const { password, current_password, version, ...others } = edit;
  const put = (body: object) => (as: Context) => tell(as, 'PUT /users/{id}', { params, body });

  if (isMe && password && Object.keys(others).length === 0) {
    await withCurrentPassword(context, me.email, current_password, put({ password }));
    return done;
  }

  const user = await readWholeUser(context, params.id);
  const { name = user.name, status = user.status, branch_id = user.branch_id } = edit;
  // The contract writes an email in lower case, which is no reason to change the stored one.
  const email = !edit.email || edit.email === user.email?.toLowerCase() ? user.email : edit.email;
  if (!user.backendRoleId || !email || !status || !branch_id) {
    throw new BackendFault(
      'bad_backend',
      'must tell the email, status, branch_id and role id, or the role by name with LOAN_API_ROLE_IDS set',
      'GET /users/{id}',
      'This user cannot be saved without risking their role or details. Please tell your administrator.',
    );
  }
  const next = { name, email, status, branch_id };
  for (const part of ['name', 'email', 'status', 'branch_id'] as const) {
    if (next[part] !== user[part] && userVersions.hasChanged(user, version, part)) {
      throw new ApiError(
        'conflict',
        part === 'branch_id' ? 'They have meanwhile moved to another branch' : `Their ${part} is now ${user[part]}`,
      );
    }
  }

  const onlyOwnLogin = isMe && name === user.name && branch_id === user.branch_id;
  if (!onlyOwnLogin) for (const state of [user, { ...user, branch_id }]) requireRightTo(me, state);
  if (edit.role && edit.role !== user.role) throw invalidFields({ role: 'A role cannot be changed here' });
  if (isMe && status === 'inactive') throw invalidFields({ status: 'You cannot deactivate yourself' });

  const save = put({ branch_id, device_name: DEVICE_NAME, role_id: user.backendRoleId, password, email, name, status });
  if (isMe && (password || email !== user.email)) await withCurrentPassword(context, me.email, current_password, save);
  else await save(context);
  return done;
};
