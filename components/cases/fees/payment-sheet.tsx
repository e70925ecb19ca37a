import { useRef } from 'react';
import { DateField, usePastDays } from '@/components/forms/date-field';
import { FormSheet } from '@/components/forms/form-sheet';
import { MoneyField } from '@/components/ui/money-field';
import { TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import type { Entries } from '@/lib/domain/desk/entries';
import { paymentForm } from '@/lib/domain/desk/forms';
import { formatRinggit } from '@/lib/domain/money';
import { asInput, OPTIONAL } from '../banks/terms-fields';
import type { DeskSheetProps } from '../use-case';

export function PaymentSheet({ record, desk: { fees }, ...sheet }: DeskSheetProps) {
  const days = usePastDays(record);
  // Kept until the backend has objected to it, so that trying again after a lost answer does not pay twice.
  const knownSum = useRef<string>(undefined);

  async function save(entries: Entries<ReturnType<typeof paymentForm>>) {
    knownSum.current ??= fees.collected;
    const body = { ...entries, collected: knownSum.current };
    await api('POST /loans/{id}/payments', { params: { id: record.id }, body }).catch((error) => {
      if (isApiError(error, 'conflict')) knownSum.current = undefined;
      throw error;
    });
  }

  const balance = fees.balance ? ` The balance is ${formatRinggit(fees.balance)}.` : '';
  return (
    <FormSheet
      {...sheet}
      title="Record payment"
      initial={{ amount: '', paid_on: days.max, reference: '' }}
      rules={() => paymentForm(days)}
      save={save}
      savedText="Payment recorded"
    >
      {(entry) => (
        <>
          <MoneyField
            {...entry('amount')}
            label="Amount"
            hint={`${formatRinggit(fees.collected)} collected so far.${balance}`}
          />
          <DateField {...entry('paid_on')} label="Paid on" days={days} />
          <TextField {...asInput(entry('reference'))} label="Reference" note={OPTIONAL} />
        </>
      )}
    </FormSheet>
  );
}
