import type { Entry } from '@/components/forms/use-form';
import type { FieldProps } from '@/components/ui/field';
import { SelectField } from '@/components/ui/select-field';
import { TextField } from '@/components/ui/text-field';

const RATE_TYPES = [
  { value: 'reducing', label: 'Reducing' },
  { value: 'flat', label: 'Flat' },
];

interface TermsFieldsProps extends Pick<FieldProps, 'note'> {
  rate: Entry;
  rateType: Entry;
  months: Entry;
}

export function TermsFields({ rate, rateType, months, note }: TermsFieldsProps) {
  return (
    <>
      <TextField {...rate} label="Yearly rate in %" note={note} inputMode="decimal" />
      <SelectField {...rateType} label="Rate type" options={RATE_TYPES} />
      <TextField {...months} label="Months" note={note} inputMode="numeric" />
    </>
  );
}
