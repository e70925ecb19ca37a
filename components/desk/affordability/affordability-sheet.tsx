import { TermsFields } from '@/components/cases/banks/terms-fields';
import type { DeskSheetProps } from '@/components/cases/use-case';
import { only } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { useForm } from '@/components/forms/use-form';
import { cardClass } from '@/components/ui/card';
import { OPTIONAL } from '@/components/ui/field';
import { MoneyField } from '@/components/ui/money-field';
import { TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { affordabilityForm, DEFAULT_CEILING_PERCENT } from '@/lib/domain/desk/forms';
import { estimate } from '@/lib/domain/desk/loan-sums';
import { type Entries, readEntries } from '@/lib/domain/entries';
import { groupThousands } from '@/lib/domain/money';
import { EstimateFigures } from './estimate-figures';

function LiveEstimate({ entries }: { entries: Entries<typeof affordabilityForm> }) {
  const { values } = readEntries(affordabilityForm, entries);
  return (
    <div aria-live="polite" className={`${cardClass} p-4`}>
      {values ? (
        <EstimateFigures {...values} estimate={estimate(values)} />
      ) : (
        <p className="text-muted text-sm">The estimate appears here as you fill in the figures.</p>
      )}
    </div>
  );
}

export function AffordabilitySheet({
  record,
  desk: { affordability: saved, version },
  reload,
  onClose,
}: DeskSheetProps<Desk>) {
  const form = useForm({
    initial: {
      net_income: groupThousands(saved?.net_income ?? ''),
      commitments: groupThousands(saved?.commitments ?? ''),
      wanted_amount: groupThousands(saved?.wanted_amount ?? ''),
      rate: saved?.rate ?? '',
      rate_type: saved?.rate_type ?? 'reducing',
      months: String(saved?.months ?? ''),
      ceiling: String(saved?.ceiling ?? DEFAULT_CEILING_PERCENT),
    },
    rules: () => affordabilityForm,
    shown: version,
    async submit(entries, touched, seen) {
      const body = { ...only(entries, touched), version: seen };
      await api('PATCH /loans/{id}/affordability', { params: { id: record.id }, body });
      return 'Estimate saved';
    },
    reload,
    onDone: onClose,
  });
  return (
    <FormSheet title="Affordability" onClose={onClose}>
      <Form form={form} submitLabel="Save" subject="The estimate">
        <MoneyField {...form.field('net_income')} label="Net monthly income" hint="After EPF, SOCSO and tax." />
        <MoneyField
          {...form.field('commitments')}
          label="Monthly commitments"
          note={OPTIONAL}
          hint="Other loans and cards."
        />
        <MoneyField {...form.field('wanted_amount')} label="Amount wanted" />
        <TermsFields rate={form.field('rate')} rateType={form.field('rate_type')} months={form.field('months')} />
        <TextField
          {...form.field('ceiling')}
          label="Ceiling in %"
          hint="The most of the income that may go to debts."
          inputMode="numeric"
        />
        <LiveEstimate entries={form.entries} />
      </Form>
    </FormSheet>
  );
}
