import { senToDecimal } from '../money';

export const rateTypes = ['flat', 'reducing'] as const;

/** A flat rate is charged on the whole amount throughout, a reducing one on what is still owed. */
export type RateType = (typeof rateTypes)[number];

interface Terms {
  /** A year's rate, in hundredths of a percent. */
  rateBp: number;
  rateType: RateType;
  months: number;
}

/** Amounts in sen, the rate in hundredths of a percent, and the ceiling in percent. */
interface Finances {
  net_income: number;
  commitments: number;
  wanted_amount: number;
  rate: number;
  rate_type: RateType;
  months: number;
  ceiling: number;
}

const BP_PER_MONTHLY_UNIT = 12 * 10_000;

/** The loan that an instalment of 1 repays on reducing balance. */
function annuity(rateBp: number, months: number): number {
  const rate = rateBp / BP_PER_MONTHLY_UNIT;
  return rate === 0 ? months : -Math.expm1(-months * Math.log1p(rate)) / rate;
}

/** Loan to instalment. A flat rate's stays in whole numbers, so that an exact half sen rounds the right way. */
function proportion({ rateBp, rateType, months }: Terms): { loan: number; instalment: number } {
  if (rateType === 'reducing') return { loan: annuity(rateBp, months), instalment: 1 };
  return { loan: BP_PER_MONTHLY_UNIT * months, instalment: BP_PER_MONTHLY_UNIT + rateBp * months };
}

export function instalmentSen(amountSen: number, terms: Terms): number {
  const { loan, instalment } = proportion(terms);
  return Math.round((amountSen * instalment) / loan);
}

/** The rate on reducing balance that gives the same instalment. It has no formula, so it is closed in on by halves. */
export function effectiveRateBp(terms: Terms): number {
  if (terms.rateType === 'reducing') return terms.rateBp;
  const { loan, instalment } = proportion(terms);
  let low = terms.rateBp;
  let high = 2 * terms.rateBp;
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (annuity(middle, terms.months) > loan / instalment) low = middle;
    else high = middle;
  }
  return Math.round(low);
}

export function estimate({ net_income, commitments, wanted_amount, rate, rate_type, months, ceiling }: Finances) {
  const terms = { rateBp: rate, rateType: rate_type, months };
  const monthly = instalmentSen(wanted_amount, terms);
  const room = Math.max(0, Math.floor((net_income * ceiling) / 100) - commitments);
  const { loan, instalment } = proportion(terms);
  return {
    instalment: senToDecimal(monthly),
    effective_rate: bpToPercent(effectiveRateBp(terms)),
    /** All monthly commitments, the new instalment among them, over net income. */
    debt_service_ratio: bpToPercent(Math.round(((commitments + monthly) * 10_000) / net_income)),
    within_ceiling: commitments + monthly <= (net_income * ceiling) / 100,
    /** Rounded down to the ringgit. */
    most_to_borrow: senToDecimal(Math.floor((room * loan) / instalment / 100) * 100),
  };
}

/** `915` as `9.15`. */
export function bpToPercent(bp: number): string {
  return (bp / 100).toFixed(2);
}
