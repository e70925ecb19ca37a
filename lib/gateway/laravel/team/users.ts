import { z } from 'zod';
import type { PickerUser, User } from '@/lib/contract/endpoints/firm/team';
import { isApiError } from '@/lib/contract/errors';
import { referralCodeFrom } from '@/lib/domain/referral';
import { roleIds } from '@/lib/domain/roles';
import { recentCaller } from '../account/me';
import { ask, insteadOf } from '../client';
import type { Context, Operation } from '../context';
import { askPage } from '../paging';
import { enveloped } from '../shapes/envelopes';
import { flag, ifReadable, integer, list, related, text } from '../shapes/values';
import { fingerprints } from '../versions';
import { backendRoleId, roleEntry, roleWithBackendId } from './roles';

export const status = z.union([
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(['active', 'inactive'])),
  flag.transform((active) => (active ? ('active' as const) : ('inactive' as const))),
]);

const userFacts = z.object({
  name: text,
  email: ifReadable(text),
  status: ifReadable(status),
  role_id: ifReadable(integer),
  role: ifReadable(roleEntry),
  roles: ifReadable(list(roleEntry)),
  branch_id: ifReadable(integer),
  branch_name: ifReadable(text),
  branch: related,
});

export const userRow = userFacts.extend({ id: integer });

export type StoredUser = ReturnType<typeof storedUser>;

/** Each fact from wherever the backend has it. `backendRoleId` is its id for the role, which need not be ours. */
export function storedUser(context: Context, user: z.output<typeof userRow>) {
  const first = user.roles?.[0] ?? user.role;
  const role = first ? first.role : roleWithBackendId(context, user.role_id);
  return {
    id: user.id,
    name: user.name,
    email: user.email ?? undefined,
    status: user.status ?? undefined,
    role,
    backendRoleId: first?.id ?? user.role_id ?? backendRoleId(context, role),
    branch_id: user.branch_id ?? user.branch?.id ?? undefined,
    branch_name: user.branch_name ?? user.branch?.name ?? undefined,
  };
}

export const userVersions = fingerprints({
  name: (user: StoredUser) => user.name,
  email: (user: StoredUser) => user.email,
  status: (user: StoredUser) => user.status,
  branch_id: (user: StoredUser) => user.branch_id,
});

export async function readUser(context: Context, id: number): Promise<StoredUser> {
  return storedUser(context, {
    ...(await ask(context, 'GET /users/{id}', enveloped(userFacts), { params: { id } })),
    id,
  });
}

/** A case opens even when its people cannot be looked up: they then go by their number. */
export async function userName(context: Context, id: number | null): Promise<string | null> {
  if (id === null) return null;
  const lookUp = () => readUser(context, id).then((user) => user.name, insteadOf(['forbidden', 'not_found'], null));
  const name = await context.memories.userNames.recall(`${id} ${context.token}`, lookUp).catch((error) => {
    if (!isApiError(error)) throw error;
  });
  return name ?? `User #${id}`;
}

/** An agent reads ids and names only. */
async function presenter(context: Context): Promise<(user: StoredUser) => User> {
  if ((await recentCaller(context)).roles[0] === 'agent') return ({ id, name }) => ({ id, name });
  return (stored) => {
    const { backendRoleId: _, ...user } = stored;
    return {
      ...user,
      role_id: user.role && roleIds[user.role],
      referral_code: referralCodeFrom(user.name),
      version: userVersions.versionOf(stored),
    };
  };
}

export const getUser: Operation<'GET /users/{id}'> = async (context, { params }) => {
  const [present, user] = await Promise.all([presenter(context), readUser(context, params.id)]);
  return { data: present(user) };
};

export const listUsers: Operation<'GET /users'> = async (context, { query }) => {
  const present = await presenter(context);
  return askPage(context, 'GET /users', query, userRow, (user) => present(storedUser(context, user)));
};

export const listForPicker: Operation<'GET /assignee' | 'GET /agent'> = (context, { query }) =>
  askPage(context, context.key, query, userRow, (user): PickerUser => {
    const { id, name, branch_name = null } = storedUser(context, user);
    return { id, name, branch_name };
  });
