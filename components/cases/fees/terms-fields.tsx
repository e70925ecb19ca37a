import { QuickChoices } from '@/components/forms/quick-choices';
import type { FormState } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { MoneyField } from '@/components/ui/money-field';
import { TextField } from '@/components/ui/text-field';
import { WholeAmounts } from '@/components/ui/whole-amounts';
import type { FeeAccount } from '@/lib/contract/endpoints/cases/fees';
import type { Rule } from '@/lib/domain/entries';
import { percentEntry, type ShownTerms, termsForm } from '@/lib/domain/fees/terms';
import { formatRinggit, groupThousands } from '@/lib/domain/money';

export const termsEntries = (terms: ShownTerms | null) => ({
  basis: terms?.percent ? 'percent' : 'amount',
  amount: groupThousands(terms?.amount ?? ''),
  percent: percentEntry(terms?.percent),
  payer: terms?.payer ?? 'client',
});

export const termsChoices = { basis: ['amount', 'percent'] } as const;

type TermsEntries = Record<keyof ReturnType<typeof termsEntries>, string>;

/** What was typed for the other basis stays on the form, and is neither checked nor sent. */
export function termsRules({ basis }: TermsEntries, amountRule?: Rule<number>) {
  const { amount, percent } = termsForm(basis === 'percent', amountRule);
  return basis === 'percent' ? { percent } : { amount };
}

export const termsBody = ({ basis, amount, percent, payer }: TermsEntries) => ({
  ...(basis === 'percent' ? { percent } : { amount }),
  payer,
});

function Choice({ label, ...choices }: { label: string } & Parameters<typeof QuickChoices>[0]) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-3.5 font-semibold text-sm">{label}</legend>
      <QuickChoices {...choices} />
    </fieldset>
  );
}

interface TermsFieldsProps {
  form: Pick<FormState<keyof TermsEntries>, 'field' | 'entries'>;
  fees: FeeAccount;
}

export function TermsFields({ form, fees: { collected, payer } }: TermsFieldsProps) {
  return (
    <>
      <Choice
        label="The fee is"
        {...form.field('basis')}
        choices={{ 'A fixed sum': 'amount', 'A share of the loan': 'percent' }}
      />
      {form.entries.basis === 'percent' ? (
        <TextField
          {...form.field('percent')}
          label="Percentage"
          hint="Of the approved loan, without any service tax."
          inputMode="decimal"
        />
      ) : (
        <MoneyField {...form.field('amount')} label="Amount" hint="In all, without any service tax." />
      )}
      <Choice label="Paid by" {...form.field('payer')} choices={{ 'The client': 'client', 'The lender': 'lender' }} />
      {form.entries.payer !== (payer ?? 'client') && Number(collected) > 0 && (
        <Banner tone="amber">
          The <WholeAmounts>{formatRinggit(collected)}</WholeAmounts> that was paid so far will count towards the new
          payer's fee. If you give it back, cancel that payment.
        </Banner>
      )}
    </>
  );
}
