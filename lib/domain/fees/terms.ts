import { amount, type Entries, oneOf, optional, percentage, type Rule } from '../entries';
import { formatRinggit } from '../money';

export const payers = ['client', 'lender'] as const;

export type Payer = (typeof payers)[number];

/** What the firm charges for a case: an amount, or else a share of the approved loan. */
export interface FeeTerms {
  fixed_sen: number | null;
  rate_bp: number | null;
  payer: Payer;
}

/** The same as it travels. */
export interface ShownTerms {
  amount: string | null;
  percent: string | null;
  payer: Payer;
}

export const sameTerms = (one: FeeTerms, other: FeeTerms) =>
  one.fixed_sen === other.fixed_sen && one.rate_bp === other.rate_bp && one.payer === other.payer;

/** `4.50` as `4.5%`. */
export const formatPercent = (decimal: string) => `${Number(decimal)}%`;

/** The same for a field. */
export const percentEntry = (decimal: string | null | undefined) => (decimal ? String(Number(decimal)) : '');

export const formatBp = (rateBp: number) => `${rateBp / 100}%`;

export function describeTerms({ amount: fixed, percent, payer }: ShownTerms): string {
  const fee = percent ? `${formatPercent(percent)} of the approved loan` : formatRinggit(fixed ?? '0.00');
  return `${fee}, paid by the ${payer}`;
}

const MOST_PERCENT = 50;

const nothing: Rule<null> = (text) =>
  text ? { complaint: 'Please give an amount or a percentage, not both' } : { value: null };

const share: Rule<number> = (text) => {
  const read = percentage(MOST_PERCENT)(text);
  return 'value' in read && read.value === 0 ? { complaint: 'The percentage must be more than 0' } : read;
};

/** Without a payer, the case keeps the one that it has. */
export function termsForm(isShare: boolean, amountRule: Rule<number> = amount) {
  const either: Record<'amount' | 'percent', Rule<number | null>> = isShare
    ? { amount: nothing, percent: share }
    : { amount: amountRule, percent: nothing };
  return { ...either, payer: optional(oneOf(payers)) };
}

export type TermsEntries = Entries<ReturnType<typeof termsForm>>;
