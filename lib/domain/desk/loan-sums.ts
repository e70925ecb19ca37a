export const rateTypes = ['flat', 'reducing'] as const;

/** A flat rate is charged on the whole amount throughout, a reducing one on what is still owed. */
export type RateType = (typeof rateTypes)[number];

export interface Terms {
  /** A year's rate, in hundredths of a percent. */
  rateBp: number;
  rateType: RateType;
  months: number;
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

/** The loan that this much a month repays, rounded down to the ringgit. */
export function loanSenFor(monthlySen: number, terms: Terms): number {
  const { loan, instalment } = proportion(terms);
  return Math.floor((monthlySen * loan) / instalment / 100) * 100;
}

/** `915` as `9.15`. */
export function bpToPercent(bp: number): string {
  return (bp / 100).toFixed(2);
}
