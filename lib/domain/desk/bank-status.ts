import { isOpen } from '../pipeline';
import { approvedGroups } from '../status-groups';
import type { Status } from '../statuses';
import { isStatus, statuses } from '../statuses';
import type { OfferAnswer, Outcome } from './outcomes';
import { isOpenSubmission } from './outcomes';

interface Submitted {
  outcome: Outcome;
  offer_answer: OfferAnswer | null;
  decided_on: string | null;
  /** Orders the answers of one day. */
  answer_order: number;
}

/** From Documents Submitted to Loan Approved. */
const SET_BY_BANKS: Status[] = [
  'documents_submitted',
  'pending_for_additional_documents',
  'processing_under_bank',
  'loan_rejected',
  'appeal',
  'review_for_next_bank',
  'proceed_to_next_bank',
  'loan_approved',
];

/** These say more than that a bank is waiting. */
const STAY_WHILE_WAITING: Status[] = ['appeal', 'proceed_to_next_bank', 'pending_for_additional_documents'];

export const isAccepted = ({ offer_answer }: { offer_answer: OfferAnswer | null }) => offer_answer === 'accepted';

/** Loan Approved, and all that follows it. */
export const countsAsApproved = (status: Status) => approvedGroups.includes(statuses[status].group);

/** From Loan Agreement Signed on. */
export const isLoanSigned = (status: Status) => countsAsApproved(status) && status !== 'loan_approved';

/** Until its loan is signed, a case may still go to another lender. */
export const seeksLender = (status: string) => isStatus(status) && isOpen(status) && !isLoanSigned(status);

/** A withdrawal is the firm's doing, and no answer of a bank's. */
function latestAnswer(submissions: Submitted[]): Outcome | undefined {
  return submissions
    .filter(({ outcome }) => outcome === 'approved' || outcome === 'rejected')
    .sort((a, b) => (a.decided_on ?? '').localeCompare(b.decided_on ?? '') || a.answer_order - b.answer_order)
    .at(-1)?.outcome;
}

/** The status of a case whose submissions have just become these. */
export function statusByBanks(status: Status, submissions: Submitted[], oneIsNew: boolean): Status {
  if (!SET_BY_BANKS.includes(status)) return status;
  if (submissions.length === 0) return 'documents_submitted';
  if (submissions.some(isAccepted)) return 'loan_approved';
  if (!submissions.some(isOpenSubmission)) {
    return latestAnswer(submissions) === 'rejected' ? 'loan_rejected' : 'review_for_next_bank';
  }
  if (STAY_WHILE_WAITING.includes(status)) return status;
  return status === 'review_for_next_bank' && oneIsNew ? 'proceed_to_next_bank' : 'processing_under_bank';
}

type Offer = { id: number; offer_sen: number | null } | undefined;

/** The approved amount goes with its offer, unless someone has typed another since. */
export function approvedByOffer(approvedSen: number, before: Offer, after: Offer): number {
  if (after?.offer_sen && (after.id !== before?.id || before.offer_sen === null)) return after.offer_sen;
  return approvedSen === before?.offer_sen ? (after?.offer_sen ?? 0) : approvedSen;
}
