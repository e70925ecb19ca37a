import type { Affordability } from '@/lib/contract/endpoints/desk/affordability';
import { invalidFields } from '@/lib/contract/errors';
import { choiceLabels } from '@/lib/domain/application/labels';
import { estimate, type Figures } from '@/lib/domain/desk/estimate';
import { contradictionsIn, type EstimateEntries, readDebts, readEstimate } from '@/lib/domain/desk/estimate-form';
import { bpToPercent } from '@/lib/domain/desk/loan-sums';
import { amount, orElse } from '@/lib/domain/entries';
import { decimalOrNull, formatSen, senToDecimal } from '@/lib/domain/money';
import { differing } from '../../platform/versions';

/** What the applicant has said in the form. It stands in for what staff have not entered. */
export type Stated = Pick<Figures, 'gross_income' | 'employer_type'> & { wanted_amount: number | null };

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function presentFigures(figures: Figures): Affordability {
  return {
    ...figures,
    net_income: senToDecimal(figures.net_income),
    gross_income: decimalOrNull(figures.gross_income),
    commitments: senToDecimal(figures.commitments),
    debts: figures.debts.map((debt) => ({
      ...debt,
      instalment: senToDecimal(debt.instalment),
      balance: decimalOrNull(debt.balance),
    })),
    wanted_amount: senToDecimal(figures.wanted_amount),
    rate: bpToPercent(figures.rate),
    estimate: estimate(figures),
  };
}

/** A stated gross pay below the net income is wrong, and is not taken. */
export function withStated(figures: Figures, stated: Stated | undefined): Figures {
  const gross = stated?.gross_income ?? 0;
  return {
    ...figures,
    gross_income: figures.gross_income ?? (gross >= figures.net_income ? gross : null),
    employer_type: figures.employer_type ?? stated?.employer_type ?? null,
  };
}

/** A new total takes the place of debts that were left out, or only sent back as they were. */
function owedIn({ debts, commitments }: EstimateEntries, saved: Figures | undefined): EstimateEntries {
  if (commitments === undefined) return debts === undefined ? {} : { commitments: 0 };
  const isNewTotal = !isSame(orElse(amount, 0)(String(commitments ?? '')), { value: saved?.commitments });
  return isNewTotal && (!debts || isSame(readDebts(debts).debts, saved?.debts)) ? { debts: [] } : {};
}

interface Revision {
  saved: Figures | undefined;
  stated?: Stated;
  leftOut: 'stays' | 'is_cleared';
}

/** Throws one 422 that names every field with a problem. */
export function reviseFigures(sent: EstimateEntries, { saved, stated, leftOut }: Revision): Figures {
  const entries = { ...(saved && leftOut === 'stays' && presentFigures(saved)), ...sent, ...owedIn(sent, saved) };
  const read = readEstimate({
    ...entries,
    wanted_amount: entries.wanted_amount ?? decimalOrNull(stated?.wanted_amount),
  });
  if (!read.figures) throw invalidFields(read.complaints);
  const figures = withStated(read.figures, stated);
  // An old estimate can always be saved with the faults that it has.
  const known = saved ? Object.values(contradictionsIn(saved)) : [];
  const faults = Object.entries(contradictionsIn(figures)).filter(([, fault]) => !known.includes(fault));
  if (faults.length > 0) throw invalidFields(Object.fromEntries(faults));
  return figures;
}

/** Each figure that changes, with a sentence on how it stands. */
export function changedFigures(saved: Figures | undefined, next: Figures): [keyof Figures, string][] {
  if (!saved) return (Object.keys(next) as (keyof Figures)[]).map((name) => [name, 'The estimate is new']);
  const debts = saved.debts.map(({ name, instalment }) => `${name ?? 'a debt'} ${formatSen(instalment)}`);
  const news = {
    net_income: `The net income is now ${formatSen(saved.net_income)}`,
    gross_income: `The gross pay is now ${saved.gross_income ? formatSen(saved.gross_income) : 'empty'}`,
    employer_type: `The employer is now ${choiceLabels[saved.employer_type ?? ''] ?? 'empty'}`,
    commitments: `The commitments are now ${formatSen(saved.commitments)}`,
    debts: `The debts are now: ${debts.join(', ') || 'not listed'}. Saving again puts yours in their place, so add any that should stay.`,
    wanted_amount: `The amount wanted is now ${formatSen(saved.wanted_amount)}`,
    rate: `The rate is now ${bpToPercent(saved.rate)}%`,
    rate_type: `The rate is now ${saved.rate_type}`,
    months: `The term is now ${saved.months} months`,
    ceiling: `The ceiling is now ${saved.ceiling}%`,
    basis: `The ceiling is now on ${saved.basis} pay`,
  };
  const comparable = (figures: Figures) => ({ ...figures, debts: JSON.stringify(figures.debts) });
  return differing(comparable(saved), comparable(next)).map((name) => [name, news[name]]);
}
