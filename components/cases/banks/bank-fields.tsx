import { useState } from 'react';
import { DateField } from '@/components/forms/date-field';
import type { Entry, FieldOf } from '@/components/forms/use-form';
import { type FieldProps, OPTIONAL } from '@/components/ui/field';
import { MoneyField } from '@/components/ui/money-field';
import { SelectField } from '@/components/ui/select-field';
import { TextField } from '@/components/ui/text-field';
import { banks } from '@/lib/domain/application/choices';
import type { DayRange } from '@/lib/domain/desk/forms';
import { useLenders } from '../lenders/use-lenders';

const UNLISTED = 'Others';

interface BankFieldProps extends Entry, Partial<Pick<FieldProps, 'label' | 'note' | 'hint'>> {
  placeholder?: string;
  /** Tells an empty name of another lender from no choice. */
  onUnlisted?: (isUnlisted: boolean) => void;
}

/** One of the firm's lenders, or any other by name. The usual banks stand in until the list is there. */
export function BankField({
  label = 'Bank',
  placeholder = 'Choose',
  note,
  hint,
  onUnlisted,
  ...entry
}: BankFieldProps) {
  const [choseUnlisted, setChoseUnlisted] = useState(false);
  const listed = (useLenders()?.map(({ name }) => name) ?? banks).filter((name) => name !== UNLISTED);
  const isUnlisted = choseUnlisted || (entry.value !== '' && !listed.includes(entry.value));
  return (
    <>
      <SelectField
        {...{ label, placeholder, note, hint }}
        options={[...listed, UNLISTED].map((bank) => ({ value: bank, label: bank, isName: bank !== UNLISTED }))}
        value={isUnlisted ? UNLISTED : entry.value}
        error={isUnlisted ? undefined : entry.error}
        onChange={({ target: { value } }) => {
          setChoseUnlisted(value === UNLISTED);
          onUnlisted?.(value === UNLISTED);
          entry.onChange(value === UNLISTED ? '' : value);
        }}
      />
      {isUnlisted && (
        <div onFocusCapture={() => setChoseUnlisted(true)}>
          <TextField {...entry} label="Name of the lender" />
        </div>
      )}
    </>
  );
}

interface SendingFieldsProps {
  field: FieldOf<'submitted_on' | 'amount_asked' | 'reference'>;
  days: DayRange;
}

export function SendingFields({ field, days }: SendingFieldsProps) {
  return (
    <>
      <MoneyField {...field('amount_asked')} label="Amount asked" note={OPTIONAL} />
      <TextField {...field('reference')} label="Reference" note={OPTIONAL} />
      <DateField {...field('submitted_on')} label="Sent on" days={days} today={days.max} />
    </>
  );
}
