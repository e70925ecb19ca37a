import type { Rule } from '@/lib/domain/entries';
import { shareOf } from '@/lib/domain/fees/shares';
import {
  describeTerms,
  type FeeTerms,
  type Payer,
  type ShownTerms,
  type TermsEntries,
  termsForm,
} from '@/lib/domain/fees/terms';
import { decimalOrNull, formatSen } from '@/lib/domain/money';
import { cleanText } from '@/lib/domain/text';
import type { CaseChange } from '../core/change/case-change';
import type { EventDetails } from '../core/events';
import { readForm } from '../core/read-form';
import { type Account, accountOf } from './account';

export function readTerms(entries: TermsEntries, usualPayer: Payer = 'client', amountRule?: Rule<number>): FeeTerms {
  const isShare = cleanText(String(entries.percent ?? '')) !== '';
  const { amount, percent, payer } = readForm(termsForm(isShare, amountRule), entries);
  return { fixed_sen: amount, rate_bp: percent, payer: payer ?? usualPayer };
}

export const showTerms = ({ fixed_sen, rate_bp, payer }: FeeTerms): ShownTerms => ({
  amount: decimalOrNull(fixed_sen),
  percent: decimalOrNull(rate_bp),
  payer,
});

/** For the log, whose older entries hold only `sen`. */
export const termsDetails = ({ fixed_sen, rate_bp, payer }: FeeTerms): EventDetails => ({
  sen: fixed_sen,
  ...((rate_bp || payer !== 'client') && { bp: rate_bp, payer }),
});

export function termsIn({ sen, bp, payer }: EventDetails): string {
  const terms = { fixed_sen: sen, rate_bp: bp, payer } as FeeTerms;
  return payer ? describeTerms(showTerms(terms)) : formatSen(Number(sen));
}

export function agreedNews(account: Account | undefined) {
  const terms = termsIn(account ? termsDetails(account.terms) : { sen: 0 });
  const fee = account?.terms.rate_bp ? `${formatSen(account.agreed)}, which is ${terms}` : terms;
  return { agreed_fee: `The agreed fee has meanwhile become ${fee}` };
}

/** Only what still counts as written off carries over to the new fee. */
export async function storeTerms({ tx, after, parts }: CaseChange, { fixed_sen, rate_bp, payer }: FeeTerms) {
  const agreed_sen = fixed_sen ?? shareOf(after.approved_sen, rate_bp ?? 0);
  const fee = { agreed_sen, rate_bp, payer, written_off_sen: (await accountOf(tx, after))?.writtenOff ?? 0 };
  await tx
    .insertInto('agreed_fees')
    .values({ case_id: after.id, ...fee })
    .onConflict((conflict) => conflict.column('case_id').doUpdateSet(fee))
    .execute();
  parts.add('agreed_fee');
}

export async function followApprovedAmount(change: CaseChange): Promise<void> {
  const { tx, before, after } = change;
  if (before.approved_sen === after.approved_sen) return;
  const account = await accountOf(tx, after);
  if (account?.terms.rate_bp) await storeTerms(change, account.terms);
}
