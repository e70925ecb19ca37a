import type { Status } from './statuses';

/** The milestones of a case. It has reached one once it has stood in a status of that one, or of a later one. */
export const funnelStages = [
  { id: 'applied', label: 'Applied', statuses: ['new'] },
  {
    id: 'with_hq',
    label: 'With HQ',
    statuses: [
      'submitted',
      'proceed_to_agreement',
      'customer_agreed_proceed_contact_customer',
      'pending_agreement_signed',
      'pending_for_documents',
      'documents_submitted',
      'pending_for_additional_documents',
    ],
  },
  {
    id: 'signed',
    label: 'Agreement signed',
    statuses: ['agreement_signed', 'agreement_signed_checking', 'agreement_signed_j'],
  },
  {
    id: 'with_bank',
    label: 'With a bank',
    statuses: ['processing_under_bank', 'loan_rejected', 'appeal', 'review_for_next_bank', 'proceed_to_next_bank'],
  },
  { id: 'approved', label: 'Approved', statuses: ['loan_approved', 'loan_agreement_signed'] },
  { id: 'disbursed', label: 'Disbursed', statuses: ['loan_disbursed', 'in_process_of_fees_collection'] },
  { id: 'collected', label: 'Fees collected', statuses: ['fees_collected'] },
] as const satisfies { id: string; label: string; statuses: Status[] }[];
