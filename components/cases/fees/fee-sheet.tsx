import { ConfirmSheet } from '@/components/forms/confirm-sheet';
import { FormSheet } from '@/components/forms/form-sheet';
import { MoneyField } from '@/components/ui/money-field';
import { TextArea } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { formatDate } from '@/lib/domain/calendar';
import { agreedFeeForm, writeOffForm } from '@/lib/domain/desk/forms';
import { formatRinggit, groupThousands } from '@/lib/domain/money';
import { asInput } from '../banks/terms-fields';
import type { DeskSheetProps, Payment } from '../use-case';
import { PaymentSheet } from './payment-sheet';

function AgreedFeeSheet({ record: { id }, desk: { fees }, ...sheet }: DeskSheetProps) {
  return (
    <FormSheet
      {...sheet}
      title="Agreed fee"
      initial={{ amount: groupThousands(fees.agreed ?? '') }}
      rules={() => agreedFeeForm}
      save={(body) => api('PUT /loans/{id}/agreed-fee', { params: { id }, body })}
      savedText="Fee saved"
    >
      {(entry) => <MoneyField {...entry('amount')} label="Amount" hint="What the client has agreed to pay in all." />}
    </FormSheet>
  );
}

function WriteOffSheet({ record: { id }, desk: { fees }, ...sheet }: DeskSheetProps) {
  return (
    <FormSheet
      {...sheet}
      title="Write off the balance"
      initial={{ reason: '' }}
      rules={() => writeOffForm}
      save={(body) => api('POST /loans/{id}/write-off', { params: { id }, body })}
      saveLabel={`Write off ${formatRinggit(fees.balance ?? '0.00')}`}
      savedText="Balance written off"
    >
      {(entry) => <TextArea {...asInput(entry('reason'))} label="Reason" hint="It goes into the log." rows={2} />}
    </FormSheet>
  );
}

function TakeBackSheet({ record: { id }, desk: { fees }, ...sheet }: DeskSheetProps) {
  return (
    <ConfirmSheet
      {...sheet}
      title="Undo the write-off?"
      confirmLabel="Undo write-off"
      request={() => api('DELETE /loans/{id}/write-off', { params: { id } })}
      doneText="Write-off undone"
    >
      The client will owe {formatRinggit(fees.written_off)} again.
    </ConfirmSheet>
  );
}

const sheets = { agree: AgreedFeeSheet, pay: PaymentSheet, write_off: WriteOffSheet, take_back: TakeBackSheet };

/** A payment stands for cancelling it. */
export type FeeTask = keyof typeof sheets | Payment;

export function FeeSheet({ task, ...props }: DeskSheetProps & { task: FeeTask }) {
  if (typeof task === 'string') {
    const TaskSheet = sheets[task];
    return <TaskSheet {...props} />;
  }
  return (
    <ConfirmSheet
      {...props}
      title="Cancel this payment?"
      confirmLabel="Cancel payment"
      request={() =>
        api('DELETE /loans/{id}/payments/{payment}', { params: { id: props.record.id, payment: task.id } })
      }
      doneText="Payment cancelled"
    >
      {formatRinggit(task.amount)} from {formatDate(task.paid_on)} will no longer count as collected. It stays on
      record.
    </ConfirmSheet>
  );
}
