import { percentage } from '../entries';
import { WHOLE_BP } from './shares';
import { formatBp } from './terms';

/** What someone is to a case, and is paid for. One person may be several. */
export const commissionParts = ['lead', 'assignee', 'manager'] as const;

export type CommissionPart = (typeof commissionParts)[number];

export const partLabels: Record<CommissionPart, string> = { lead: 'Lead', assignee: 'Assignee', manager: 'Manager' };

export const commissionRate = percentage(100);

export const perPart = <Value>(valueFor: (part: CommissionPart) => Value) =>
  Object.fromEntries(commissionParts.map((part) => [part, valueFor(part)])) as Record<CommissionPart, Value>;

/** Anyone may come to share a case with anyone, so the highest rate of each part must fit beside the others'. */
export function complaintAboutRates(allRates: Record<CommissionPart, number | null>[]): string | undefined {
  const highest = perPart((part) => Math.max(0, ...allRates.map((rates) => rates[part] ?? 0)));
  const total = highest.lead + highest.assignee + highest.manager;
  if (total <= WHOLE_BP) return undefined;
  const [lead, assignee, manager] = commissionParts.map((part) => formatBp(highest[part]));
  return `The shares of one payment could come to ${formatBp(total)}: ${lead} for a lead, ${assignee} for an assignee and ${manager} for a manager. They cannot be more than 100%`;
}
