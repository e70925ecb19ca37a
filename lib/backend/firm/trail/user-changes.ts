import { type Role, roleLabels } from '@/lib/domain/roles';
import type { Db } from '../../platform/database/database';
import { appendToTrail, type Entry, type Origin } from './append';

/** Only what changes is set. */
interface UserEdit {
  name?: string;
  email?: string;
  phone?: string | null;
  branch_id?: number;
  role?: Role;
  status?: 'active' | 'inactive';
  password_hash?: string;
}

export function recordNewUser(origin: Origin, tx: Db, subjectId: number, role: Role): Promise<void> {
  return appendToTrail(origin, tx, { action: 'user_created', subjectId, detail: roleLabels[role] });
}

export async function recordUserEdit(origin: Origin, tx: Db, user: { id: number; role: Role }, edit: UserEdit) {
  const entries: Entry[] = [];
  const fields = [
    edit.name && 'Name',
    edit.email && 'Email',
    edit.phone !== undefined && 'Phone',
    edit.branch_id && 'Branch',
  ].filter(Boolean);
  if (fields.length > 0) entries.push({ action: 'user_edited', detail: fields.join(', ') });
  if (edit.role)
    entries.push({ action: 'role_changed', detail: `${roleLabels[user.role]} to ${roleLabels[edit.role]}` });
  if (edit.status) entries.push({ action: edit.status === 'active' ? 'user_activated' : 'user_deactivated' });
  if (edit.password_hash) entries.push({ action: 'password_changed' });
  for (const entry of entries) await appendToTrail(origin, tx, { ...entry, subjectId: user.id });
}
