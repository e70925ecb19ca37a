import type { Generated, Selectable } from 'kysely';
import type { BankSubmission } from '@/lib/contract/endpoints/cases/banks';
import type { RateType } from '@/lib/domain/desk/loan-sums';
import { bpToPercent, effectiveRateBp, instalmentSen } from '@/lib/domain/desk/loan-sums';
import type { OfferAnswer, Outcome } from '@/lib/domain/desk/outcomes';
import { decimalOrNull, senToDecimal } from '@/lib/domain/money';
import type { Db } from '../../platform/database/database';
import { lenderOfSubmission } from '../lenders/names';

/** An appeal is another submission to the same bank. */
interface BankSubmissionTable {
  id: Generated<number>;
  case_id: number;
  /** One of `lender_names`. */
  bank: string;
  submitted_on: string;
  reference: string | null;
  asked_sen: number | null;
  outcome: Outcome;
  decided_on: string | null;
  reason: string | null;
  offer_sen: number | null;
  offer_rate_bp: number | null;
  offer_rate_type: RateType | null;
  offer_months: number | null;
  /** Set when the outcome is `approved`. At most one of a case's offers is accepted. */
  offer_answer: OfferAnswer | null;
  /** Rises within a case with each new outcome, since `decided_on` knows only the day. */
  answer_order: Generated<number>;
  created_at: number;
}

declare module '../../platform/database/database' {
  interface Tables {
    bank_submissions: BankSubmissionTable;
  }
}

export type Submission = Selectable<BankSubmissionTable>;

/** What staff can change of a submission. */
export type Draft = Omit<Submission, 'id' | 'case_id' | 'answer_order' | 'created_at'>;

export const unanswered = {
  outcome: 'pending',
  decided_on: null,
  reason: null,
  offer_sen: null,
  offer_rate_bp: null,
  offer_rate_type: null,
  offer_months: null,
  offer_answer: null,
} satisfies Partial<Draft>;

/** Each names its lender as that is called today. */
export async function submissionsOf(db: Db, caseId: number): Promise<Submission[]> {
  const found = await db
    .selectFrom('bank_submissions')
    .selectAll()
    .select(lenderOfSubmission.as('lender'))
    .where('case_id', '=', caseId)
    .orderBy('id')
    .execute();
  return found.map(({ lender, ...submission }) => ({ ...submission, bank: lender }));
}

export function presentSubmission(submission: Submission): BankSubmission {
  const { case_id, created_at, answer_order, asked_sen, offer_sen, offer_rate_bp: rateBp, ...shown } = submission;
  const { offer_rate_type: rateType, offer_months: months } = submission;
  const terms = rateBp !== null && rateType && months ? { rateBp, rateType, months } : null;
  return {
    ...shown,
    amount_asked: decimalOrNull(asked_sen),
    offer_amount: decimalOrNull(offer_sen),
    offer_rate: rateBp === null ? null : bpToPercent(rateBp),
    offer_instalment: terms && offer_sen !== null ? senToDecimal(instalmentSen(offer_sen, terms)) : null,
    offer_effective_rate: terms && bpToPercent(effectiveRateBp(terms)),
  };
}
