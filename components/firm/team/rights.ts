import type { User } from '@/lib/contract/endpoints/firm/team';
import type { PortalSession } from '@/lib/contract/portal-session';

/** These choose the controls to show. The backend decides for itself. */
export function mayAddAgents({ me, role }: PortalSession, branchId: number): boolean {
  return role === 'master' || (role === 'manager' && me.branch?.id === branchId);
}

export function mayEditUser(session: PortalSession, branchId: number, user: User): boolean {
  if (session.role === 'master') return true;
  return mayAddAgents(session, branchId) && user.id !== session.me.id && (user.role ?? 'agent') === 'agent';
}
