import type { employerTypes } from '../application/choices';
import { senToDecimal } from '../money';
import { bpToPercent, effectiveRateBp, instalmentSen, loanSenFor, type RateType } from './loan-sums';

export const bases = ['net', 'gross'] as const;

/** What a ceiling is a share of: net pay for a bank's debt-service ratio, gross pay for payroll deduction. */
export type Basis = (typeof bases)[number];

export type EmployerType = (typeof employerTypes)[number];

/** Also the usual cap on a civil servant's payroll deductions. */
export const DEFAULT_CEILING_PERCENT = 60;

export const ESTIMATE_NOTICE = 'An estimate, not an offer. Each lender decides by its own checks.';

/** Amounts are in sen throughout. */
export interface Debt {
  name: string | null;
  instalment: number;
  balance: number | null;
  is_deducted: boolean;
  /** The new loan pays it off. */
  settle: boolean;
}

/** What a client earns and owes each month. */
export interface Means {
  net_income: number;
  gross_income: number | null;
  /** The sum of the debts. Without any, it counts as deducted from salary. */
  commitments: number;
  debts: Debt[];
}

export interface Ceiling {
  basis: Basis;
  /** In percent. */
  ceiling: number;
}

/** All that an estimate is made from. The rate is in hundredths of a percent. */
export interface Figures extends Means, Ceiling {
  employer_type: EmployerType | null;
  wanted_amount: number;
  months: number;
  rate: number;
  rate_type: RateType;
}

export const monthlyTotal = (debts: Debt[]) => debts.reduce((sum, { instalment }) => sum + instalment, 0);

export const toSettle = (debts: Debt[]) =>
  debts.reduce((sum, { settle, balance }) => sum + (settle ? (balance ?? 0) : 0), 0);

/** The pay that a ceiling is a share of, and what is taken of it before the new loan. */
function loadOn({ net_income, gross_income, commitments, debts }: Means, basis: Basis) {
  const counted = debts.filter(({ settle, is_deducted }) => !settle && (basis === 'net' || is_deducted));
  const owed = debts.length > 0 ? monthlyTotal(counted) : commitments;
  if (basis === 'net') return { pay: net_income, taken: owed };
  if (gross_income === null) throw new Error('A ceiling on gross pay needs the gross pay');
  return { pay: gross_income, taken: gross_income - net_income + owed };
}

/** What the ceiling leaves for a new instalment. Negative once it is passed. */
export function monthlyRoom(means: Means, { basis, ceiling }: Ceiling): number {
  const { pay, taken } = loadOn(means, basis);
  return Math.floor((pay * ceiling) / 100) - taken;
}

/** With the new instalment, in percent: `58.91`. */
export function ratioWith(means: Means, basis: Basis, instalment: number): string {
  const { pay, taken } = loadOn(means, basis);
  return bpToPercent(Math.round(((taken + instalment) * 10_000) / pay));
}

export function estimate(figures: Figures) {
  const { wanted_amount, gross_income, basis } = figures;
  const terms = { rateBp: figures.rate, rateType: figures.rate_type, months: figures.months };
  const monthly = instalmentSen(wanted_amount, terms);
  const mostWithin = (ceiling: Ceiling) => senToDecimal(loanSenFor(Math.max(0, monthlyRoom(figures, ceiling)), terms));
  const owed = toSettle(figures.debts);
  const mayGoByPayroll = figures.employer_type === 'government' && basis === 'net' && gross_income !== null;
  return {
    instalment: senToDecimal(monthly),
    effective_rate: bpToPercent(effectiveRateBp(terms)),
    debt_service_ratio: ratioWith(figures, basis, monthly),
    within_ceiling: monthly <= monthlyRoom(figures, figures),
    most_to_borrow: mostWithin(figures),
    cash_left: owed > 0 ? senToDecimal(wanted_amount - owed) : undefined,
    most_by_payroll: mayGoByPayroll ? mostWithin({ basis: 'gross', ceiling: DEFAULT_CEILING_PERCENT }) : undefined,
  };
}
