import { DateField } from '@/components/forms/date-field';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { OPTIONAL } from '@/components/ui/field';
import { MoneyField } from '@/components/ui/money-field';
import { TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { paymentForm } from '@/lib/domain/desk/forms';
import { formatRinggit } from '@/lib/domain/money';
import { type DeskSheetProps, usePastDays } from '../use-case';
import { useOverpayment } from './use-overpayment';

export function PaymentSheet({ record, desk: { fees, version }, reload, onClose }: DeskSheetProps) {
  const days = usePastDays(record);
  const overpayment = useOverpayment();
  const form = useForm({
    initial: { amount: '', paid_on: days.max, reference: '' },
    shown: version,
    rules: () => paymentForm(days),
    async submit(entries, _touched, seen) {
      const body = { ...entries, above_agreed_fee: overpayment.isConfirmed(entries.amount), version: seen };
      await api('POST /loans/{id}/payments', { params: { id: record.id }, body });
      return 'Payment recorded';
    },
    reload,
    onDone: onClose,
    onFailure: toastUnlessAtField,
  });
  const balance = fees.balance ? ` The balance is ${formatRinggit(fees.balance)}.` : '';

  return (
    <FormSheet title="Record payment" onClose={onClose}>
      <Form form={form} submitLabel="Save" subject="This case" adds="payment">
        <MoneyField
          {...form.field('amount')}
          label="Amount"
          hint={`${formatRinggit(fees.collected)} collected so far.${balance}`}
        />
        {overpayment.question(form.failure, form.entries.amount)}
        <DateField {...form.field('paid_on')} label="Paid on" days={days} today={days.max} />
        <TextField {...form.field('reference')} label="Reference" note={OPTIONAL} />
      </Form>
    </FormSheet>
  );
}
