import type { Tone } from '../status-groups';

export const outcomeKeys = ['pending', 'approved', 'rejected', 'withdrawn'] as const;

/** How a submission to a bank stands. */
export type Outcome = (typeof outcomeKeys)[number];

export const outcomes: Record<Outcome, { label: string; tone: Tone }> = {
  pending: { label: 'Waiting', tone: 'violet' },
  approved: { label: 'Approved', tone: 'green' },
  rejected: { label: 'Rejected', tone: 'red' },
  withdrawn: { label: 'Withdrawn', tone: 'grey' },
};

/** It may still become the loan: the bank has not answered, or the client has not. */
export function isOpenSubmission({ outcome, is_accepted }: { outcome: Outcome; is_accepted: boolean | number }) {
  return outcome === 'pending' || (outcome === 'approved' && !is_accepted);
}
