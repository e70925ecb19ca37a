import type { OfferAnswer, Outcome } from '@/lib/domain/desk/outcomes';
import { formatSen } from '@/lib/domain/money';

/** What the log keeps of a change to a submission. */
export type BankNews = {
  step: Outcome | Exclude<OfferAnswer, 'undecided'> | 'corrected' | 'removed';
  bank: string;
  sen: number | null;
};

export function describeBankNews({ step, bank, sen }: BankNews): string {
  const amount = sen === null ? '' : ` for ${formatSen(sen)}`;
  const sentences = {
    pending: `Submitted to ${bank}${amount}.`,
    approved: `Approved by ${bank}${amount}.`,
    accepted: `The client accepted the offer from ${bank}${amount}.`,
    declined: `The offer from ${bank} was not taken.`,
    rejected: `Rejected by ${bank}.`,
    withdrawn: `Withdrawn from ${bank}.`,
    corrected: `Corrected the submission to ${bank}.`,
    removed: `Removed the submission to ${bank}.`,
  };
  return sentences[step];
}
