import { useState } from 'react';
import { DateField } from '@/components/forms/date-field';
import type { Entry, EntryOf } from '@/components/forms/use-entries';
import type { FieldProps } from '@/components/ui/field';
import { MoneyField } from '@/components/ui/money-field';
import { SelectField } from '@/components/ui/select-field';
import { TextField } from '@/components/ui/text-field';
import { banks } from '@/lib/domain/application/choices';
import type { DayRange } from '@/lib/domain/desk/forms';
import { asInput, OPTIONAL } from './terms-fields';

const UNLISTED = 'Others';

/** One of the listed banks, or any other lender by name. */
export function BankField({ note, hint, ...entry }: Entry & Pick<FieldProps, 'note' | 'hint'>) {
  const [choseUnlisted, setChoseUnlisted] = useState(false);
  const isUnlisted = choseUnlisted || (entry.value !== '' && !banks.some((bank) => bank === entry.value));
  return (
    <>
      <SelectField
        {...{ note, hint }}
        label="Bank"
        placeholder="Choose"
        options={banks.map((bank) => ({ value: bank, label: bank }))}
        value={isUnlisted ? UNLISTED : entry.value}
        error={isUnlisted ? undefined : entry.error}
        onChange={({ target: { value } }) => {
          setChoseUnlisted(value === UNLISTED);
          entry.onChange(value === UNLISTED ? '' : value);
        }}
      />
      {isUnlisted && (
        <div onFocusCapture={() => setChoseUnlisted(true)}>
          <TextField {...asInput(entry)} label="Name of the lender" />
        </div>
      )}
    </>
  );
}

interface SendingFieldsProps {
  entry: EntryOf<'submitted_on' | 'amount_asked' | 'reference'>;
  days: DayRange;
}

export function SendingFields({ entry, days }: SendingFieldsProps) {
  return (
    <>
      <MoneyField {...entry('amount_asked')} label="Amount asked" note={OPTIONAL} />
      <TextField {...asInput(entry('reference'))} label="Reference" note={OPTIONAL} />
      <DateField {...entry('submitted_on')} label="Sent on" days={days} />
    </>
  );
}
