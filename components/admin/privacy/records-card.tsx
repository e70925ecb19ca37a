import { useState } from 'react';
import { Form } from '@/components/forms/form';
import { required } from '@/components/forms/rules';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { Card } from '@/components/ui/card';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Loaded } from '@/components/ui/loaded';
import { SelectField } from '@/components/ui/select-field';
import { TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import { invalidFields } from '@/lib/contract/errors';
import { formatCount } from '@/lib/domain/count';
import { describePeriod } from '@/lib/domain/privacy';

const CustomerSheet = lazySheet(() => import('./customer-sheet').then((module) => module.CustomerSheet));

const PERIODS = [12, 24, 36, 60, 72, 84, 120, 180];

interface PeriodProps {
  months: number;
  version: number;
  reload: () => Promise<unknown>;
}

function PeriodForm({ months, version, reload }: PeriodProps) {
  const form = useForm({
    initial: { months: String(months) },
    shown: version,
    submit: (entries, _touched, seen) =>
      api('PUT /retention/records', { body: { ...entries, version: seen } }).then(() => 'Period saved'),
    reload,
    onDone: (): void => form.reset(),
  });
  const periods = [...new Set([...PERIODS, months])].sort((a, b) => a - b);
  return (
    <Form form={form} submitLabel="Save the period" submitVariant="secondary">
      <SelectField
        {...form.field('months')}
        label="Spare them for"
        hint="Counted from a case's last one. They keep the client's name when the rest is erased."
        options={periods.map((period) => ({ value: String(period), label: describePeriod(period) }))}
      />
      {Number(form.entries.months) < months && (
        <Banner tone="amber">While retention is on, older ones are erased tonight, for good.</Banner>
      )}
    </Form>
  );
}

/** An erased case is in no list of customers, so this is the way to what was spared of it. */
function FindForm({ count, reload }: { count: number; reload: () => unknown }) {
  const [found, setFound] = useState<{ id: number; customer_id_card_no: string }>();
  const form = useForm({
    initial: { ic: '' },
    rules: () => ({ ic: required('Please enter the IC') }),
    async submit(query) {
      const { data } = await api('GET /retention/records/case', { query });
      if (!data) throw invalidFields({ ic: 'No records are spared under this IC' });
      setFound({ id: data.id, customer_id_card_no: query.ic });
    },
    onFailure: toastUnlessAtField,
  });
  function onErased() {
    setFound(undefined);
    reload();
  }
  return (
    <>
      <Form form={form} submitLabel="Find" submitVariant="secondary">
        <TextField
          {...form.field('ic')}
          label="Find spared records by IC"
          hint={`${formatCount(count)} erased ${count === 1 ? 'case has' : 'cases have'} some.`}
          autoComplete="off"
        />
      </Form>
      {found && <CustomerSheet customer={found} onErased={onErased} onClose={() => setFound(undefined)} />}
    </>
  );
}

export function RecordsCard() {
  const query = useQuery('GET /retention/records', {}, { revalidateOnFocus: true });
  const reload = () => query.mutate();
  return (
    <Card title="Invoices, receipts and signed agreements">
      <div className="flex flex-col gap-5 pt-2">
        <Loaded query={query}>
          {({ case_count, ...period }) => (
            <>
              <PeriodForm {...period} reload={reload} />
              {case_count > 0 && <FindForm count={case_count} reload={reload} />}
            </>
          )}
        </Loaded>
      </div>
    </Card>
  );
}
