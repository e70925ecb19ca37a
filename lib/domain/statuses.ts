import { type StatusGroup, statusGroups, type Tone } from './status-groups';

interface StatusRow<Key> {
  label: string;
  group: StatusGroup;
  /** The ordinary steps forward. Cancelling, reopening and undoing are rules of the pipeline. */
  next: NoInfer<Key>[];
}

const defineStatuses = <Key extends string>(table: Record<Key, StatusRow<Key>>) => table;

export const statuses = defineStatuses({
  new: { label: 'New', group: 'new', next: ['submitted'] },
  submitted: { label: 'Submit To HQ', group: 'submitted', next: ['proceed_to_agreement', 'pending_for_documents'] },
  proceed_to_agreement: {
    label: 'Proceed To Agreement',
    group: 'others',
    next: ['customer_agreed_proceed_contact_customer', 'pending_agreement_signed'],
  },
  customer_agreed_proceed_contact_customer: {
    label: 'Agreed, Contact Customer',
    group: 'customer_agreed_proceed_contact_customer',
    next: ['pending_agreement_signed', 'agreement_signed'],
  },
  pending_agreement_signed: { label: 'Pending Agreement Signed', group: 'pending', next: ['agreement_signed'] },
  agreement_signed: {
    label: 'Agreement Signed',
    group: 'agreement_signed',
    next: ['agreement_signed_checking', 'pending_for_documents', 'documents_submitted'],
  },
  agreement_signed_checking: {
    label: 'Agreement Signed (Checking)',
    group: 'agreement_signed_checking',
    next: ['agreement_signed_j', 'pending_for_documents', 'documents_submitted'],
  },
  agreement_signed_j: {
    label: 'Agreement Signed (J)',
    group: 'agreement_signed_j',
    next: ['pending_for_documents', 'documents_submitted'],
  },
  pending_for_documents: { label: 'Pending Documents', group: 'pending', next: ['documents_submitted'] },
  documents_submitted: {
    label: 'Documents Submitted',
    group: 'others',
    next: ['proceed_to_agreement', 'processing_under_bank', 'pending_for_additional_documents'],
  },
  pending_for_additional_documents: {
    label: 'Pending Additional Documents',
    group: 'pending',
    next: ['documents_submitted'],
  },
  processing_under_bank: {
    label: 'Processing Under Bank',
    group: 'proceed_under_bank',
    next: ['loan_approved', 'loan_rejected', 'pending_for_additional_documents', 'review_for_next_bank'],
  },
  loan_rejected: { label: 'Loan Rejected', group: 'rejected', next: ['appeal', 'review_for_next_bank'] },
  appeal: {
    label: 'Appeal',
    group: 'appeal',
    next: ['loan_approved', 'loan_rejected', 'pending_for_additional_documents'],
  },
  review_for_next_bank: {
    label: 'Review For Next Bank',
    group: 'review_for_next_bank',
    next: ['proceed_to_next_bank'],
  },
  proceed_to_next_bank: {
    label: 'Proceed To Next Bank',
    group: 'proceed_under_bank',
    next: ['processing_under_bank', 'pending_for_additional_documents'],
  },
  loan_approved: { label: 'Loan Approved', group: 'approved', next: ['loan_agreement_signed', 'review_for_next_bank'] },
  loan_agreement_signed: {
    label: 'Loan Agreement Signed',
    group: 'approved',
    next: ['loan_disbursed', 'review_for_next_bank'],
  },
  loan_disbursed: {
    label: 'Loan Disbursed',
    group: 'disbursed',
    next: ['in_process_of_fees_collection', 'fees_collected'],
  },
  in_process_of_fees_collection: { label: 'Collecting Fees', group: 'fee_in_process', next: ['fees_collected'] },
  fees_collected: { label: 'Fees Collected', group: 'fees_collected', next: [] },
  drop_unqualified: { label: 'Dropped, Unqualified', group: 'cancelled', next: [] },
  customer_unreachable: { label: 'Customer Unreachable', group: 'cancelled', next: [] },
  customer_cancelled: { label: 'Customer Cancelled', group: 'cancelled', next: [] },
});

export type Status = keyof typeof statuses;

export const statusKeys = Object.keys(statuses) as Status[];

export function isStatus(key: string): key is Status {
  return Object.hasOwn(statuses, key);
}

export function statusesInGroup(group: StatusGroup): Status[] {
  return statusKeys.filter((status) => statuses[status].group === group);
}

/** An existing backend may know statuses that we do not. They get their key in plain words. */
export function statusLabel(key: string): string {
  if (isStatus(key)) return statuses[key].label;
  return key.replace(/[_-]+/g, ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

export function statusTone(key: string): Tone {
  return isStatus(key) ? statusGroups[statuses[key].group].tone : 'grey';
}
