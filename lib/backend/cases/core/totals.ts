import { dateOfDay } from './days';
import { periodsOf } from './periods';
import type { People } from './tables';
import type { TalliedCase, Tally } from './tallies';

export const scopes = {
  everyone: 'all',
  branch: (id: number) => `branch:${id}`,
  /** Assigned into this branch from another. */
  into: (id: number) => `into:${id}`,
  user: (id: number) => `user:${id}`,
};

function scopesOf({ lead_id, branch_id, assignee_id, assignee_branch_id }: People) {
  const branches = { branch_id, assignee_branch_id: assignee_branch_id ?? 0 };
  const found = [
    { scope: scopes.everyone, branch_id: 0, assignee_branch_id: 0 },
    { scope: scopes.branch(branch_id), branch_id, assignee_branch_id: 0 },
    { scope: scopes.user(lead_id), ...branches },
  ];
  if (assignee_id && assignee_id !== lead_id) found.push({ scope: scopes.user(assignee_id), ...branches });
  if (assignee_branch_id && assignee_branch_id !== branch_id) {
    found.push({ scope: scopes.into(assignee_branch_id), ...branches });
  }
  return found;
}

/** What the overview and the lists count by. */
export function tallyGroups(cases: TalliedCase[]): Tally[] {
  return cases.flatMap((counted) => {
    const { status_group, approved_sen, fee_sen } = counted;
    const amounts = { case_count: 1, approved_sen, fee_sen };
    const periods = periodsOf(dateOfDay(counted.submitted_day));
    return scopesOf(counted).flatMap(({ scope, ...branches }) =>
      periods.map(
        (period): Tally => ({ table: 'case_totals', key: { scope, period, ...branches, status_group }, amounts }),
      ),
    );
  });
}
