import type { Viewer } from '@/lib/domain/case-rights';
import type { Role } from '@/lib/domain/roles';

export function manages(viewer: Viewer, user: { role: Role; branch_id: number }): boolean {
  if (viewer.role === 'master') return true;
  return viewer.role === 'manager' && user.role === 'agent' && user.branch_id === viewer.branchId;
}
