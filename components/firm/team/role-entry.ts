import { roleLabels, roles } from '@/lib/domain/roles';

export const ROLE_OPTIONS = roles.map((role) => ({ value: role, label: roleLabels[role] }));

export const roleIn = (entry: string | undefined) => roles.find((known) => known === entry);
