import { type StatusGroup, statusGroups, type Tone } from './status-groups';

/** What an applicant is told of the pipeline, in order. */
export const stages = ['received', 'preparing', 'bank', 'approved', 'paid'] as const;

export type Stage = (typeof stages)[number] | 'closed';

/** What a status needs of the applicant, apart from the documents that staff have asked for. */
export const needs = ['nothing', 'agreement', 'documents', 'loan_agreement', 'contact'] as const;

export type Need = (typeof needs)[number];

/** The steps of the reports' funnel, in order. A case has reached one once it has stood in that or a later one. */
export const milestones = [
  { id: 'applied', label: 'Applied' },
  { id: 'with_hq', label: 'With HQ' },
  { id: 'signed', label: 'Agreement signed' },
  { id: 'with_bank', label: 'With a bank' },
  { id: 'approved', label: 'Approved' },
  { id: 'disbursed', label: 'Disbursed' },
  { id: 'collected', label: 'Fees collected' },
] as const;

/** What a change of status says about a bank. */
export type BankMoment = 'sent' | 'approved' | 'rejected';

interface StatusRow<Key> {
  label: string;
  group: StatusGroup;
  /** The ordinary steps forward. Cancelling, reopening and undoing are rules of the pipeline. */
  next: NoInfer<Key>[];
  /** The lowest who may edit: the assignee and HQ edit whatever the lead does. A lead keeps what they had before a cancel. */
  editedBy: 'lead' | 'assignee' | 'hq';
  /** A refusal stays "with the bank": an appeal or another bank often follows, and it is the advisor's news to break. */
  stage: Stage;
  need?: Need;
  milestone: (typeof milestones)[number]['id'] | null;
  bankMoment?: BankMoment;
  /** Null where the case is closed. */
  stalledAfterDays: number | null;
}

const defineStatuses = <Key extends string>(table: Record<Key, StatusRow<Key>>) => table;

export const statuses = defineStatuses({
  new: {
    label: 'New',
    group: 'new',
    next: ['submitted'],
    editedBy: 'lead',
    stage: 'received',
    milestone: 'applied',
    stalledAfterDays: 3,
  },
  submitted: {
    label: 'Submit To HQ',
    group: 'submitted',
    next: ['proceed_to_agreement', 'pending_for_documents'],
    editedBy: 'assignee',
    stage: 'preparing',
    milestone: 'with_hq',
    stalledAfterDays: 3,
  },
  proceed_to_agreement: {
    label: 'Proceed To Agreement',
    group: 'others',
    next: ['customer_agreed_proceed_contact_customer', 'pending_agreement_signed'],
    editedBy: 'assignee',
    stage: 'preparing',
    milestone: 'with_hq',
    stalledAfterDays: 7,
  },
  customer_agreed_proceed_contact_customer: {
    label: 'Agreed, Contact Customer',
    group: 'customer_agreed_proceed_contact_customer',
    next: ['pending_agreement_signed', 'agreement_signed'],
    editedBy: 'lead',
    stage: 'preparing',
    milestone: 'with_hq',
    stalledAfterDays: 7,
  },
  pending_agreement_signed: {
    label: 'Pending Agreement Signed',
    group: 'pending',
    next: ['agreement_signed'],
    editedBy: 'lead',
    stage: 'preparing',
    need: 'agreement',
    milestone: 'with_hq',
    stalledAfterDays: 7,
  },
  agreement_signed: {
    label: 'Agreement Signed',
    group: 'agreement_signed',
    next: ['agreement_signed_checking', 'pending_for_documents', 'documents_submitted'],
    editedBy: 'assignee',
    stage: 'preparing',
    milestone: 'signed',
    stalledAfterDays: 7,
  },
  agreement_signed_checking: {
    label: 'Agreement Signed (Checking)',
    group: 'agreement_signed_checking',
    next: ['agreement_signed_j', 'pending_for_documents', 'documents_submitted'],
    editedBy: 'assignee',
    stage: 'preparing',
    milestone: 'signed',
    stalledAfterDays: 7,
  },
  agreement_signed_j: {
    label: 'Agreement Signed (J)',
    group: 'agreement_signed_j',
    next: ['pending_for_documents', 'documents_submitted'],
    editedBy: 'assignee',
    stage: 'preparing',
    milestone: 'signed',
    stalledAfterDays: 7,
  },
  pending_for_documents: {
    label: 'Pending Documents',
    group: 'pending',
    next: ['documents_submitted'],
    editedBy: 'lead',
    stage: 'preparing',
    need: 'documents',
    milestone: 'with_hq',
    stalledAfterDays: 7,
  },
  documents_submitted: {
    label: 'Documents Submitted',
    group: 'others',
    next: ['proceed_to_agreement', 'processing_under_bank', 'pending_for_additional_documents'],
    editedBy: 'assignee',
    stage: 'preparing',
    milestone: 'with_hq',
    stalledAfterDays: 7,
  },
  pending_for_additional_documents: {
    label: 'Pending Additional Documents',
    group: 'pending',
    next: ['documents_submitted'],
    editedBy: 'lead',
    stage: 'preparing',
    need: 'documents',
    milestone: 'with_hq',
    stalledAfterDays: 7,
  },
  processing_under_bank: {
    label: 'Processing Under Bank',
    group: 'proceed_under_bank',
    next: ['loan_approved', 'loan_rejected', 'pending_for_additional_documents', 'review_for_next_bank'],
    editedBy: 'assignee',
    stage: 'bank',
    milestone: 'with_bank',
    bankMoment: 'sent',
    stalledAfterDays: 14,
  },
  loan_rejected: {
    label: 'Loan Rejected',
    group: 'rejected',
    next: ['appeal', 'review_for_next_bank'],
    editedBy: 'assignee',
    stage: 'bank',
    milestone: 'with_bank',
    bankMoment: 'rejected',
    stalledAfterDays: 7,
  },
  appeal: {
    label: 'Appeal',
    group: 'appeal',
    next: ['loan_approved', 'loan_rejected', 'pending_for_additional_documents'],
    editedBy: 'assignee',
    stage: 'bank',
    milestone: 'with_bank',
    bankMoment: 'sent',
    stalledAfterDays: 14,
  },
  review_for_next_bank: {
    label: 'Review For Next Bank',
    group: 'review_for_next_bank',
    next: ['proceed_to_next_bank'],
    editedBy: 'assignee',
    stage: 'bank',
    milestone: 'with_bank',
    stalledAfterDays: 7,
  },
  proceed_to_next_bank: {
    label: 'Proceed To Next Bank',
    group: 'proceed_under_bank',
    next: ['processing_under_bank', 'pending_for_additional_documents'],
    editedBy: 'assignee',
    stage: 'bank',
    milestone: 'with_bank',
    bankMoment: 'sent',
    stalledAfterDays: 14,
  },
  loan_approved: {
    label: 'Loan Approved',
    group: 'approved',
    next: ['loan_agreement_signed', 'review_for_next_bank'],
    editedBy: 'assignee',
    stage: 'approved',
    need: 'loan_agreement',
    milestone: 'approved',
    bankMoment: 'approved',
    stalledAfterDays: 7,
  },
  loan_agreement_signed: {
    label: 'Loan Agreement Signed',
    group: 'approved',
    next: ['loan_disbursed', 'review_for_next_bank'],
    editedBy: 'assignee',
    stage: 'approved',
    milestone: 'approved',
    stalledAfterDays: 7,
  },
  loan_disbursed: {
    label: 'Loan Disbursed',
    group: 'disbursed',
    next: ['in_process_of_fees_collection', 'fees_collected'],
    editedBy: 'assignee',
    stage: 'paid',
    milestone: 'disbursed',
    stalledAfterDays: 14,
  },
  in_process_of_fees_collection: {
    label: 'Collecting Fees',
    group: 'fee_in_process',
    next: ['fees_collected'],
    editedBy: 'assignee',
    stage: 'paid',
    milestone: 'disbursed',
    stalledAfterDays: 14,
  },
  fees_collected: {
    label: 'Fees Collected',
    group: 'fees_collected',
    next: [],
    editedBy: 'hq',
    stage: 'paid',
    milestone: 'collected',
    stalledAfterDays: null,
  },
  drop_unqualified: {
    label: 'Dropped, Unqualified',
    group: 'cancelled',
    next: [],
    editedBy: 'assignee',
    stage: 'closed',
    milestone: null,
    stalledAfterDays: null,
  },
  customer_unreachable: {
    label: 'Customer Unreachable',
    group: 'cancelled',
    next: [],
    editedBy: 'assignee',
    stage: 'closed',
    need: 'contact',
    milestone: null,
    stalledAfterDays: null,
  },
  customer_cancelled: {
    label: 'Customer Cancelled',
    group: 'cancelled',
    next: [],
    editedBy: 'assignee',
    stage: 'closed',
    milestone: null,
    stalledAfterDays: null,
  },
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

export const bankMomentOf = (key: string) => (isStatus(key) ? statuses[key].bankMoment : undefined);
