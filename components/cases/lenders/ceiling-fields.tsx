import type { FieldOf } from '@/components/forms/use-form';
import { SelectField } from '@/components/ui/select-field';
import { TextField } from '@/components/ui/text-field';

const BASES = [
  { value: 'net', label: 'Net pay: all debts' },
  { value: 'gross', label: 'Gross pay: payroll deductions' },
];

interface CeilingFieldsProps {
  field: FieldOf<'ceiling' | 'basis'>;
  note?: string;
  withBasis?: boolean;
}

export function CeilingFields({ field, note, withBasis = true }: CeilingFieldsProps) {
  return (
    <>
      <TextField
        {...field('ceiling')}
        label="Ceiling in %"
        note={note}
        hint="The most of the pay that may be taken, with the new instalment."
        inputMode="numeric"
      />
      {withBasis && <SelectField {...field('basis')} label="Ceiling on" options={BASES} />}
    </>
  );
}
