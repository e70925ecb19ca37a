import type { Status } from '../statuses';

/** What an applicant is told of the pipeline, in order. */
export const stages = ['received', 'preparing', 'bank', 'approved', 'paid'] as const;

export type Stage = (typeof stages)[number] | 'closed';

/** What a status needs of the applicant, apart from the documents that staff have asked for. */
export const needs = ['nothing', 'agreement', 'documents', 'loan_agreement', 'contact'] as const;

export type Need = (typeof needs)[number];

// A refusal stays "with the bank": an appeal or another bank often follows, and it is the advisor's news to break.
const told: Record<Status, [Stage, Need?]> = {
  new: ['received'],
  submitted: ['preparing'],
  proceed_to_agreement: ['preparing'],
  customer_agreed_proceed_contact_customer: ['preparing'],
  pending_agreement_signed: ['preparing', 'agreement'],
  agreement_signed: ['preparing'],
  agreement_signed_checking: ['preparing'],
  agreement_signed_j: ['preparing'],
  pending_for_documents: ['preparing', 'documents'],
  documents_submitted: ['preparing'],
  pending_for_additional_documents: ['preparing', 'documents'],
  processing_under_bank: ['bank'],
  loan_rejected: ['bank'],
  appeal: ['bank'],
  review_for_next_bank: ['bank'],
  proceed_to_next_bank: ['bank'],
  loan_approved: ['approved', 'loan_agreement'],
  loan_agreement_signed: ['approved'],
  loan_disbursed: ['paid'],
  in_process_of_fees_collection: ['paid'],
  fees_collected: ['paid'],
  drop_unqualified: ['closed'],
  customer_unreachable: ['closed', 'contact'],
  customer_cancelled: ['closed'],
};

/** A bank that asks for more papers does not send the case back a stage. */
export function progressOf(status: Status, wentToBank: boolean): { stage: Stage; need: Need } {
  const [stage, need = 'nothing'] = told[status];
  return { stage: stage === 'preparing' && wentToBank ? 'bank' : stage, need };
}
