import type { ChangeEvent } from 'react';
import type { Entry } from '@/components/forms/use-entries';
import type { FieldProps } from '@/components/ui/field';
import { SelectField } from '@/components/ui/select-field';
import { TextField } from '@/components/ui/text-field';

export const OPTIONAL = '(optional)';

/** For a control that reports an event rather than a value. */
export const asInput = ({ onChange, ...entry }: Entry) => ({
  ...entry,
  autoComplete: 'off',
  onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.target.value),
});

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
      <TextField {...asInput(rate)} label="Yearly rate in %" note={note} inputMode="decimal" />
      <SelectField {...asInput(rateType)} label="Rate type" options={RATE_TYPES} />
      <TextField {...asInput(months)} label="Months" note={note} inputMode="numeric" />
    </>
  );
}
