import { z } from 'zod';
import { type Role, roleIds, roles } from '@/lib/domain/roles';
import type { Context } from '../context';
import { ifReadable, integer, text } from '../shapes/values';

/** A name, or an object with one. `role` is undefined for a role that the portal does not know. */
export const roleEntry = z
  .preprocess(
    (value) => (typeof value === 'string' ? { name: value } : value),
    z.object({ id: ifReadable(integer), name: text }),
  )
  .transform(({ id, name }) => ({ id, role: roles.find((role) => role === name.toLowerCase().replace(/[ -]/g, '_')) }));

/** Only the agent's id is the same in every backend. A guess at another could promote or demote someone. */
export function backendRoleId({ options }: Context, role: Role | undefined): number | undefined {
  return role && { agent: roleIds.agent, ...options.roleIds }[role];
}

export function roleWithBackendId(context: Context, id: number | null): Role | undefined {
  return roles.find((role) => backendRoleId(context, role) === id);
}
