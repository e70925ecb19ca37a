import type { Typed } from '@/components/forms/entries';
import type { Lender } from '@/lib/contract/endpoints/cases/lenders';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import type { Affordability } from '@/lib/contract/endpoints/desk/affordability';
import { DEFAULT_CEILING_PERCENT } from '@/lib/domain/desk/estimate';
import { deskLimits } from '@/lib/domain/desk/forms';
import { hasRules } from '@/lib/domain/desk/lender-form';
import { effectiveRateBp } from '@/lib/domain/desk/loan-sums';
import { groupThousands } from '@/lib/domain/money';

/** What the applicant has said in the form. */
export type Stated = Pick<CaseDetail, 'gross_income' | 'employer_type' | 'wanted_amount'>;

export const blankDebt = { name: '', instalment: '', balance: '', is_deducted: false, settle: false };

const typedAmount = (amount: string | null | undefined) => (Number(amount) > 0 ? groupThousands(amount ?? '') : '');

const costOf = ({ rate, rate_type, max_months }: Lender) =>
  effectiveRateBp({
    rateBp: Math.round(Number(rate) * 100),
    rateType: rate_type ?? 'reducing',
    months: max_months ?? 60,
  });

/** A new estimate starts from the rate and the ceiling of the cheapest lender that could serve this client. */
export function likelyLender(lenders: Lender[], { employer_type, gross_income }: Typed): Lender | undefined {
  return lenders
    .filter((lender) => hasRules(lender) && (gross_income || lender.basis === 'net'))
    .filter(({ employer_types: served }) => served.length === 0 || served.some((type) => type === employer_type))
    .sort((a, b) => costOf(a) - costOf(b))[0];
}

export function clientEntries(saved: Affordability | null, stated: Stated | undefined, age: number | null | undefined) {
  const debts = saved?.debts?.map((debt) => ({
    ...debt,
    name: debt.name ?? '',
    instalment: groupThousands(debt.instalment),
    balance: groupThousands(debt.balance ?? ''),
  }));
  return {
    gross_income: typedAmount((saved ?? stated)?.gross_income),
    net_income: typedAmount(saved?.net_income),
    employer_type: (saved ?? stated)?.employer_type ?? '',
    age: String(age ?? ''),
    commitments: debts?.length ? '' : typedAmount(saved?.commitments),
    debts: JSON.stringify(debts ?? []),
    wanted_amount: typedAmount((saved ?? stated)?.wanted_amount),
  };
}

/** With a rate of one's own, the lender's other terms would be neither its nor the usual ones. */
export function termEntries(
  saved: Affordability | null,
  lender: Lender | undefined,
  { employer_type, gross_income, rate }: Typed,
) {
  const terms = saved ?? (rate === undefined ? lender : undefined);
  return {
    rate: (saved ?? lender)?.rate ?? '',
    rate_type: terms?.rate_type ?? 'reducing',
    // The longest, so that no lender is held to another's term.
    months: String(saved?.months ?? (lender ? deskLimits.months : '')),
    ceiling: String(terms?.ceiling ?? DEFAULT_CEILING_PERCENT),
    basis: terms?.basis ?? (employer_type === 'government' && gross_income ? 'gross' : 'net'),
  };
}

type EstimateName = keyof ReturnType<typeof clientEntries> | keyof ReturnType<typeof termEntries>;

/** What is left out of the entries is left out of the body. Debts that are listed speak for their total. */
export function estimateBody({ debts, commitments, ...rest }: Typed<EstimateName>) {
  const listed: (typeof blankDebt)[] | undefined = debts ? JSON.parse(debts) : undefined;
  return { ...rest, debts: listed, commitments: listed?.length ? undefined : commitments };
}

export type EstimateBody = ReturnType<typeof estimateBody> & { version: number };
