import type { DocumentType } from '../documents';
import { isOpen, isPaidOut } from '../pipeline';
import { type Status, statuses } from '../statuses';

/** What every lender asks of a salaried applicant. */
const USUAL_DOCUMENTS: DocumentType[] = ['id_card', 'pay_slip', 'bank_statement', 'epf'];

export interface CaseFacts {
  status: Status;
  /** The types of which it has a file that was not turned down. */
  held: DocumentType[];
  /** The types for which a request waits, and those for which one has lately been answered. */
  asked: DocumentType[];
  answered: DocumentType[];
  /** Null where the backend cannot tell. */
  agreementWasSigned: boolean | null;
  needsAssignee: boolean;
  mayMove: boolean;
  mayAsk: boolean;
  mayRecordPayment: boolean;
  /** What is left of the fee. Null where none is agreed, and undefined until it is known. */
  balance?: string | null;
  /** How the agreement stands where the portal can take its signature. */
  agreement?: 'unknown' | 'unsent' | 'sent';
  /** What the bill waits for, where the firm bills in the portal. */
  bill?: 'invoice' | 'slip';
}

/** The statuses in which the service agreement is what comes next. */
export const seeksAgreement = (status: Status) =>
  status === 'proceed_to_agreement' || statuses[status].next.includes('agreement_signed');

const isBeforeBank = (status: Status) => ['received', 'preparing'].includes(statuses[status].stage);

/** The usual documents that nobody has asked for yet. A case that is with a bank had what it needed. */
export function lackingDocuments({ status, held, asked }: CaseFacts): DocumentType[] {
  return isBeforeBank(status) ? USUAL_DOCUMENTS.filter((type) => !held.includes(type) && !asked.includes(type)) : [];
}

export function lackingSignature({ status, agreementWasSigned }: CaseFacts): string | undefined {
  const { need, stage } = statuses[status];
  if (need === 'loan_agreement') return 'The signed loan agreement';
  return need === 'agreement' || (stage === 'bank' && agreementWasSigned === false)
    ? 'The signed agreement'
    : undefined;
}

export type Step =
  | {
      kind:
        | 'assign'
        | 'remind'
        | 'ask'
        | 'bank_answer'
        | 'payment'
        | 'tell'
        | 'agreement'
        | 'signature'
        | 'invoice'
        | 'slip';
    }
  | { kind: 'move'; to: Status };

function likelyStatus(facts: CaseFacts): Status | undefined {
  const { status, agreementWasSigned } = facts;
  const { next } = statuses[status];
  if (status === 'documents_submitted' && agreementWasSigned !== false) return 'processing_under_bank';
  if (status === 'loan_rejected') return 'review_for_next_bank';
  if (next.includes('pending_for_documents') && next.includes('documents_submitted')) {
    return lackingDocuments(facts).length > 0 ? 'pending_for_documents' : 'documents_submitted';
  }
  return next[0];
}

/** What this viewer most likely does next. A closed case has no next step. */
export function nextStep(facts: CaseFacts): Step | undefined {
  const { status, asked, answered } = facts;
  if (!isOpen(status)) return undefined;
  if (facts.needsAssignee) return { kind: 'assign' };
  if (asked.length > 0 && isBeforeBank(status)) return { kind: 'remind' };

  const isUnasked = facts.mayAsk && statuses[status].need === 'documents' && answered.length === 0;
  if (isUnasked && (status === 'pending_for_additional_documents' || lackingDocuments(facts).length > 0)) {
    return { kind: 'ask' };
  }
  if (seeksAgreement(status) && facts.agreement) {
    if (facts.agreement === 'unknown') return undefined;
    if (facts.agreement === 'sent') return { kind: 'signature' };
    if (facts.mayRecordPayment) return { kind: 'agreement' };
  }
  if (!facts.mayMove) return { kind: 'tell' };
  if (statuses[status].next.includes('loan_approved')) return { kind: 'bank_answer' };
  if (isPaidOut(status) && facts.mayRecordPayment) {
    if (facts.balance === undefined) return undefined;
    if (facts.bill) return { kind: facts.bill };
    if (facts.balance !== null && Number(facts.balance) <= 0) return { kind: 'move', to: 'fees_collected' };
    if (status === 'in_process_of_fees_collection') return { kind: 'payment' };
  }
  const to = likelyStatus(facts);
  return to && { kind: 'move', to };
}
