import { api } from '@/lib/client/api';
import type { User } from '@/lib/contract/endpoints/firm/team';
import { roleIds, roles } from '@/lib/domain/roles';

export const agentFields = [
  'name',
  'email',
  'password',
  'current_password',
  'status',
  'role',
  'branch_id',
  'successor_id',
] as const;

/** A field that the form does not show is empty. */
export type AgentEntries = Record<(typeof agentFields)[number], string>;

/** Creates an agent, or edits `user`. A blank password keeps the one that they have. */
export function saveAgent(entries: AgentEntries, branchId: number, user?: User): Promise<unknown> {
  const role = roles.find((known) => known === entries.role);
  const body = {
    branch_id: Number(entries.branch_id) || branchId,
    device_name: 'iphone',
    role_id: user ? (user.role_id ?? roleIds[user.role ?? 'agent']) : roleIds[role ?? 'agent'],
    password: entries.password,
    email: entries.email,
    name: entries.name,
    status: entries.status === 'active' ? 'active' : 'inactive',
  } as const;
  if (!user) return api('POST /users', { body });

  return api('PUT /users/{id}', {
    params: { id: user.id },
    body: {
      ...body,
      role: role === user.role ? undefined : role,
      current_password: entries.current_password || undefined,
      successor_id: entries.successor_id || undefined,
    },
  });
}
