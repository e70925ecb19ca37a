import { type ReactNode, useState } from 'react';
import { DateField } from '@/components/forms/date-field';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { OPTIONAL } from '@/components/ui/field';
import { MoneyField } from '@/components/ui/money-field';
import { SelectField } from '@/components/ui/select-field';
import { TextField } from '@/components/ui/text-field';
import { WholeAmounts } from '@/components/ui/whole-amounts';
import { api } from '@/lib/client/api';
import { paymentForm } from '@/lib/domain/desk/forms';
import { methodLabels, paymentMethods } from '@/lib/domain/fees/billing';
import { formatRinggit, groupThousands } from '@/lib/domain/money';
import { type BanksAndFees, type DeskSheetProps, usePastDays } from '../use-case';
import { useOverpayment } from './use-overpayment';

const METHODS = paymentMethods.map((value) => ({ value, label: methodLabels[value] }));

interface PaymentSheetProps extends DeskSheetProps {
  /** The client's slip that this payment confirms, and what it most likely says. */
  slip?: { id: number; amount: string; paid_on: string; preview: ReactNode };
}

function hintOf({ fees, billing }: BanksAndFees): string {
  const collected = `${formatRinggit(fees.collected)} collected so far.`;
  if (billing && Number(billing.to_settle.tax) > 0) {
    const { total, tax } = billing.to_settle;
    return `All that was received, with the tax. ${formatRinggit(total)} is left to pay, of which ${formatRinggit(tax)} is service tax.`;
  }
  return fees.balance ? `${collected} The balance is ${formatRinggit(fees.balance)}.` : collected;
}

export function PaymentSheet({ record, desk, slip, reload, onClose }: PaymentSheetProps) {
  const days = usePastDays(record);
  const overpayment = useOverpayment();
  // It has been held against the slip, so a colleague's payment must not change it.
  const [likelyAmount] = useState(slip?.amount ?? '');
  const form = useForm({
    initial: {
      amount: groupThousands(likelyAmount),
      paid_on: slip?.paid_on ?? days.max,
      method: 'transfer',
      reference: '',
    },
    shown: desk.version,
    isPrefilled: Boolean(slip),
    rules: () => paymentForm(days),
    async submit({ method, ...entries }, _touched, version) {
      const params = { id: record.id };
      const body = { ...entries, above_agreed_fee: overpayment.isConfirmed(entries.amount), version };
      if (desk.billing) await api('POST /loans/{id}/receipts', { params, body: { ...body, method, slip: slip?.id } });
      else await api('POST /loans/{id}/payments', { params, body });
      return 'Payment recorded';
    },
    reload,
    onDone: onClose,
    onFailure: toastUnlessAtField,
  });
  const passesOverSlip = !slip && desk.billing?.slips.some(({ state }) => state === 'waiting');
  const slipState = desk.billing?.slips.find(({ id }) => id === slip?.id)?.state;

  if (slipState && slipState !== 'waiting' && !form.busy) {
    return (
      <FormSheet title="Confirm the slip" onClose={onClose}>
        <Banner tone="amber">This slip has already been {slipState.replace('_', ' ')}. Nothing more was booked.</Banner>
      </FormSheet>
    );
  }
  return (
    <FormSheet title={slip ? 'Confirm the slip' : 'Record payment'} onClose={onClose}>
      <Form
        form={form}
        submitLabel={slip ? 'Confirm and issue the receipt' : 'Save'}
        subject="This case"
        adds="payment"
      >
        {slip?.preview}
        {passesOverSlip && (
          <Banner tone="amber">A payment slip is waiting. If this is the same money, confirm the slip instead.</Banner>
        )}
        <MoneyField {...form.field('amount')} label="Amount" hint={<WholeAmounts>{hintOf(desk)}</WholeAmounts>} />
        {overpayment.question(form.failure, form.entries.amount)}
        <DateField {...form.field('paid_on')} label="Paid on" days={days} today={days.max} />
        {desk.billing && <SelectField {...form.field('method')} label="Method" options={METHODS} />}
        <TextField {...form.field('reference')} label="Reference" note={OPTIONAL} />
      </Form>
    </FormSheet>
  );
}
