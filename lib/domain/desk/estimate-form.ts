import { employerTypes } from '../application/choices';
import { amount, type Entries, line, oneOf, optional, orElse, positiveAmount, readEntries, readRows } from '../entries';
import { formatSen } from '../money';
import { bases, DEFAULT_CEILING_PERCENT, type Figures, monthlyTotal, toSettle } from './estimate';
import { deskLimits, termRules } from './forms';

const estimateForm = {
  gross_income: optional(positiveAmount),
  net_income: positiveAmount,
  employer_type: optional(oneOf(employerTypes)),
  commitments: orElse(amount, 0),
  wanted_amount: positiveAmount,
  months: termRules.months,
  rate: termRules.rate,
  rate_type: termRules.rateType,
  basis: orElse(oneOf(bases), 'net'),
  ceiling: orElse(termRules.ceiling, DEFAULT_CEILING_PERCENT),
};

/** A prospect has no IC to tell it by. */
export const ageForm = { age: optional(termRules.age) };

export interface DebtEntries extends Entries<{ name: 0; instalment: 0; balance: 0 }> {
  is_deducted?: boolean | null;
  settle?: boolean | null;
}

export type EstimateEntries = Entries<typeof estimateForm> & { debts?: DebtEntries[] | null };

export function readDebts(entered: DebtEntries[]) {
  const { rows, complaints } = readRows('debts', entered, ({ settle }) => ({
    name: optional(line(deskLimits.line)),
    instalment: amount,
    balance: (text: string) => {
      if (!settle) return optional(amount)(text);
      return text ? positiveAmount(text) : { complaint: 'Please enter the balance that the loan is to settle' };
    },
  }));
  const debts = rows.map((row, index) => ({
    ...row,
    is_deducted: Boolean(entered[index]?.is_deducted),
    settle: Boolean(entered[index]?.settle),
  }));
  return { debts, complaints };
}

/** Each entry by itself. Where there are debts, the commitments are their sum. */
export function readEstimate(entries: EstimateEntries): { figures?: Figures; complaints: Record<string, string> } {
  const listed = entries.debts ?? [];
  const { debts, complaints: ofDebts } = readDebts(listed);
  const { values, complaints } = readEntries(
    estimateForm,
    listed.length > 0 ? { ...entries, commitments: 0 } : entries,
  );
  if (!values || debts.length < listed.length) return { complaints: { ...complaints, ...ofDebts } };
  return { figures: { ...values, debts, commitments: values.commitments + monthlyTotal(debts) }, complaints };
}

/** What cannot be true together, by the entry to look at. */
export function contradictionsIn(figures: Figures): Record<string, string> {
  const { net_income, gross_income, commitments, debts, wanted_amount, basis } = figures;
  const found: Record<string, string> = {};
  if (gross_income !== null && net_income > gross_income) {
    found.net_income = `The net income cannot be more than the gross pay of ${formatSen(gross_income)}`;
  }
  if (gross_income === null && basis === 'gross') found.gross_income = 'A ceiling on gross pay needs the gross pay';
  if (commitments > net_income) {
    found[debts.length > 0 ? 'debts' : 'commitments'] =
      `The debts come to ${formatSen(commitments)} a month, which is more than the net income of ${formatSen(net_income)}`;
  }
  if (toSettle(debts) > wanted_amount) {
    found.wanted_amount = `This does not cover the ${formatSen(toSettle(debts))} of debts that it is to settle`;
  }
  return found;
}
