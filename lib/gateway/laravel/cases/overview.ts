import { z } from 'zod';
import { isStatusGroup, type StatusGroup, statusGroupKeys } from '@/lib/domain/status-groups';
import { isStatus, statuses } from '@/lib/domain/statuses';
import { ask } from '../client';
import type { Operation } from '../context';
import { enveloped } from '../shapes/envelopes';
import { ifReadable, integer, maybe, money } from '../shapes/values';

const knownCounts = ['total_loans', ...statusGroupKeys, ...Object.keys(statuses)].map((key) => [key, maybe(integer)]);

const overview = enveloped(
  z.preprocess(
    // PHP writes an empty map as a list.
    (value) => (Array.isArray(value) && value.length === 0 ? {} : value),
    z
      .object({
        ...(Object.fromEntries(knownCounts) as object),
        total_fee_collected: money,
        total_approved_loan_amount: money,
      })
      .catchall(ifReadable(integer)),
  ),
);

function groupOf(status: string): StatusGroup {
  return isStatus(status) ? statuses[status].group : 'others';
}

/** A card takes the backend's own count for it, or else adds up its statuses. */
export const getOverview: Operation<'GET /loans/overview'> = async (context, { query }) => {
  const { total_fee_collected, total_approved_loan_amount, ...counts } = await ask(
    context,
    'GET /loans/overview',
    overview,
    { query },
  );
  const byStatus = Object.entries(counts).filter(([key]) => !isStatusGroup(key) && !key.startsWith('total'));
  const sum = (numbers: (number | null)[]) => numbers.reduce((total: number, count) => total + (count ?? 0), 0);
  const countFor = (group: StatusGroup) =>
    counts[group] ?? sum(byStatus.filter(([status]) => groupOf(status) === group).map(([, count]) => count));

  const cards = Object.fromEntries(statusGroupKeys.map((group) => [group, countFor(group)])) as Record<
    StatusGroup,
    number
  >;
  const total_loans = counts.total_loans ?? sum(Object.values(cards));
  return { data: { total_fee_collected, total_approved_loan_amount, total_loans, ...cards } };
};
