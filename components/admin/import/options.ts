import type { ImportReview } from '@/lib/contract/endpoints/admin/import';

export const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export const userOptions = (users: ImportReview['users']) =>
  users.map(({ id, name, branch, is_active }) => ({
    value: String(id),
    label: `${name} (${branch}${is_active ? '' : ', has left'})`,
    isName: true,
  }));
