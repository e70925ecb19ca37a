import type { Entry } from '@/components/forms/use-form';
import type { FieldProps } from '@/components/ui/field';
import { SelectField } from '@/components/ui/select-field';
import { TextField } from '@/components/ui/text-field';

const RATE_TYPES = [
  { value: 'reducing', label: 'Reducing' },
  { value: 'flat', label: 'Flat' },
];

const FLAT_IS_BARRED =
  'From 1 January 2027, Bank Negara bars flat rates on new personal financing at the institutions that it regulates.';

interface TermsFieldsProps extends Pick<FieldProps, 'note'> {
  rate: Entry;
  rateType: Entry;
  months: Entry;
  rateHint?: string;
  monthsLabel?: string;
  monthsHint?: string;
}

export function TermsFields({
  rate,
  rateType,
  months,
  note,
  rateHint,
  monthsLabel = 'Months',
  monthsHint,
}: TermsFieldsProps) {
  return (
    <>
      <TextField {...rate} label="Yearly rate in %" note={note} hint={rateHint} inputMode="decimal" />
      <SelectField
        {...rateType}
        label="Rate type"
        hint={rateType.value === 'flat' ? FLAT_IS_BARRED : undefined}
        options={RATE_TYPES}
      />
      <TextField {...months} label={monthsLabel} hint={monthsHint} note={note} inputMode="numeric" />
    </>
  );
}
