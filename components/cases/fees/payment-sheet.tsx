import { useRef } from 'react';
import { DateField } from '@/components/forms/date-field';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { toastFailure } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { OPTIONAL } from '@/components/ui/field';
import { MoneyField } from '@/components/ui/money-field';
import { TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { paymentForm } from '@/lib/domain/desk/forms';
import { formatRinggit } from '@/lib/domain/money';
import { type DeskSheetProps, usePastDays } from '../use-case';

export function PaymentSheet({ record, desk: { fees }, reload, onClose }: DeskSheetProps) {
  const days = usePastDays(record);
  // Kept until the backend has objected to it, so that trying again after a lost answer does not pay twice.
  const knownSum = useRef<string>(undefined);

  const form = useForm({
    initial: { amount: '', paid_on: days.max, reference: '' },
    rules: () => paymentForm(days),
    async submit(entries) {
      knownSum.current ??= fees.collected;
      const body = { ...entries, collected: knownSum.current };
      await api('POST /loans/{id}/payments', { params: { id: record.id }, body });
      return 'Payment recorded';
    },
    reload,
    onDone: onClose,
    onFailure(error) {
      if (isApiError(error, 'conflict')) knownSum.current = undefined;
      toastFailure(error);
    },
  });

  const balance = fees.balance ? ` The balance is ${formatRinggit(fees.balance)}.` : '';

  return (
    <FormSheet title="Record payment" onClose={onClose}>
      <Form form={form} submitLabel="Save">
        <MoneyField
          {...form.field('amount')}
          label="Amount"
          hint={`${formatRinggit(fees.collected)} collected so far.${balance}`}
        />
        <DateField {...form.field('paid_on')} label="Paid on" days={days} today={days.max} />
        <TextField {...form.field('reference')} label="Reference" note={OPTIONAL} />
      </Form>
    </FormSheet>
  );
}
