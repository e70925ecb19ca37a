export const roles = ['master', 'assistant_master', 'manager', 'agent'] as const;

export type Role = (typeof roles)[number];

export const roleIds = { master: 1, assistant_master: 2, manager: 3, agent: 4 } as const satisfies Record<Role, number>;

export const roleLabels: Record<Role, string> = {
  master: 'Master',
  assistant_master: 'Assistant Master',
  manager: 'Manager',
  agent: 'Agent',
};

export const hqRoles = ['master', 'assistant_master'] as const satisfies Role[];

export function isHq(role: Role): boolean {
  return hqRoles.some((hqRole) => hqRole === role);
}

export function roleWithId(id: number): Role | undefined {
  return roles.find((role) => roleIds[role] === id);
}
