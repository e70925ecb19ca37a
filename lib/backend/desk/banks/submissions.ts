import type { Selectable } from 'kysely';
import type { Desk } from '@/lib/contract/endpoints/desk';
import { bpToPercent, effectiveRateBp, instalmentSen } from '@/lib/domain/desk/loan-sums';
import { senToDecimal } from '@/lib/domain/money';
import type { Db } from '../../platform/database/database';
import type { DeskTables } from '../tables';

export type Submission = Selectable<DeskTables['bank_submissions']>;

/** What staff can change of a submission. */
export type Draft = Omit<Submission, 'id' | 'case_id' | 'created_at'>;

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

export function submissionsOf(db: Db, caseId: number): Promise<Submission[]> {
  return db.selectFrom('bank_submissions').selectAll().where('case_id', '=', caseId).orderBy('id').execute();
}

export function presentSubmission(submission: Submission): Desk['submissions'][number] {
  const { case_id, created_at, asked_sen, offer_sen, offer_rate_bp: rateBp, ...shown } = submission;
  const { offer_rate_type: rateType, offer_months: months } = submission;
  const terms = rateBp !== null && rateType && months ? { rateBp, rateType, months } : null;
  return {
    ...shown,
    amount_asked: asked_sen === null ? null : senToDecimal(asked_sen),
    offer_amount: offer_sen === null ? null : senToDecimal(offer_sen),
    offer_rate: rateBp === null ? null : bpToPercent(rateBp),
    offer_instalment: terms && offer_sen !== null ? senToDecimal(instalmentSen(offer_sen, terms)) : null,
    offer_effective_rate: terms && bpToPercent(effectiveRateBp(terms)),
  };
}
