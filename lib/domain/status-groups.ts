export type Tone = 'blue' | 'amber' | 'violet' | 'teal' | 'green' | 'red' | 'grey';

/** In the order of the dashboard's cards. The groups divide the statuses, so their counts add up to the total. */
export const statusGroups = {
  new: { label: 'New', tone: 'blue' },
  submitted: { label: 'Submit To HQ', tone: 'blue' },
  customer_agreed_proceed_contact_customer: { label: 'Agreed Contact Customer', tone: 'teal' },
  agreement_signed: { label: 'Agreement Signed', tone: 'teal' },
  agreement_signed_checking: { label: 'Agreement Signed (Checking)', tone: 'teal' },
  agreement_signed_j: { label: 'Agreement Signed (J)', tone: 'teal' },
  pending: { label: 'Pending', tone: 'amber' },
  proceed_under_bank: { label: 'Proceed Under Bank', tone: 'violet' },
  review_for_next_bank: { label: 'Review For Next Bank', tone: 'violet' },
  appeal: { label: 'Appeal', tone: 'amber' },
  approved: { label: 'Approved', tone: 'green' },
  rejected: { label: 'Rejected', tone: 'red' },
  disbursed: { label: 'Disbursed', tone: 'green' },
  fee_in_process: { label: 'Fee In Process', tone: 'green' },
  fees_collected: { label: 'Fees Collected', tone: 'green' },
  cancelled: { label: 'Cancelled', tone: 'grey' },
  others: { label: 'Others', tone: 'grey' },
} as const satisfies Record<string, { label: string; tone: Tone }>;

export type StatusGroup = keyof typeof statusGroups;

export const statusGroupKeys = Object.keys(statusGroups) as StatusGroup[];

export type CardId = 'total_loans' | StatusGroup;

export const cardIds: CardId[] = ['total_loans', ...statusGroupKeys];

export const openGroups: StatusGroup[] = statusGroupKeys.filter(
  (group) => group !== 'cancelled' && group !== 'fees_collected',
);

/** The groups whose amounts 'Approved Loan Amount' adds up. */
export const approvedGroups: StatusGroup[] = ['approved', 'disbursed', 'fee_in_process', 'fees_collected'];

export function isStatusGroup(key: string): key is StatusGroup {
  return Object.hasOwn(statusGroups, key);
}
