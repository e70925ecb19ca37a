import type { Tone } from '../status-groups';
import type { BankMoment } from '../statuses';

export const outcomeKeys = ['pending', 'approved', 'rejected', 'withdrawn'] as const;

/** How a submission to a bank stands. */
export type Outcome = (typeof outcomeKeys)[number];

export const outcomes: Record<Outcome, { label: string; tone: Tone }> = {
  pending: { label: 'Waiting', tone: 'violet' },
  approved: { label: 'Approved', tone: 'green' },
  rejected: { label: 'Rejected', tone: 'red' },
  withdrawn: { label: 'Withdrawn', tone: 'grey' },
};

export const offerAnswers = ['undecided', 'accepted', 'declined'] as const;

/** What the client said to a bank's offer. */
export type OfferAnswer = (typeof offerAnswers)[number];

/** It may still become the loan: neither the bank nor the client has said no. */
export function isOpenSubmission({ outcome, offer_answer }: { outcome: Outcome; offer_answer: OfferAnswer | null }) {
  return outcome === 'pending' || (outcome === 'approved' && offer_answer !== 'declined');
}

/** The submissions that a bank's answer could be about. */
export function answerable<Submission extends Parameters<typeof isOpenSubmission>[0]>(
  submissions: Submission[],
  moment: BankMoment,
): Submission[] {
  if (moment === 'sent') return [];
  return submissions.filter(moment === 'approved' ? isOpenSubmission : ({ outcome }) => outcome === 'pending');
}
