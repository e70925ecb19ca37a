import type { Generated } from 'kysely';
import type { RateType } from '@/lib/domain/desk/loan-sums';
import type { OfferAnswer, Outcome } from '@/lib/domain/desk/outcomes';

// Every `_on` is a business day as YYYY-MM-DD, and every `_bp` a yearly rate in hundredths of a percent.
// What staff type about a client is in `reference`, `reason`, `follow_up_note` and all of `affordability`.

/** An appeal is another submission to the same bank. */
interface BankSubmissionTable {
  id: Generated<number>;
  case_id: number;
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
  created_at: number;
}

interface AffordabilityTable {
  case_id: number;
  net_income_sen: number;
  commitments_sen: number;
  wanted_sen: number;
  rate_bp: number;
  rate_type: RateType;
  months: number;
  ceiling_percent: number;
}

export interface FollowUpColumns {
  follow_up_on: string | null;
  follow_up_note: string | null;
  follow_up_user_id: number | null;
  /** The follow-up's day, until its reminder has gone out. */
  reminder_on: string | null;
}

export interface PaymentColumns {
  reference: string | null;
  /** The mistaken payment that this one cancels out. */
  reverses_id: number | null;
}

export interface DeskTables {
  bank_submissions: BankSubmissionTable;
  affordability: AffordabilityTable;
  agreed_fees: { case_id: number; agreed_sen: number; written_off_sen: number };
}
