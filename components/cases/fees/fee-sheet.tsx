import { ConfirmSheet } from '@/components/forms/confirm-sheet';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { toastFailure } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { useFeature } from '@/components/shell/portal-context';
import { Banner } from '@/components/ui/banner';
import { Checkbox } from '@/components/ui/checkbox';
import { MoneyField } from '@/components/ui/money-field';
import { TextArea } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { formatDate } from '@/lib/domain/calendar';
import { writeOffForm } from '@/lib/domain/desk/forms';
import { formatRinggit } from '@/lib/domain/money';
import type { DeskSheetProps, Payment } from '../use-case';
import { PaymentSheet } from './payment-sheet';
import { TermsFields, termsBody, termsChoices, termsEntries, termsRules } from './terms-fields';

const needsSignature = (error: unknown) => isApiError(error) && error.details.problem === 'needs_signature';

function AgreedFeeSheet({ record: { id }, desk: { fees, version }, reload, onClose }: DeskSheetProps) {
  const hasTerms = useFeature('signing');
  const { agreed, percent = null, payer = 'client' } = fees;
  const form = useForm({
    initial: { ...termsEntries({ amount: agreed, percent, payer }), on_paper: '' },
    choices: termsChoices,
    rules: (entries) => termsRules(entries),
    shown: version,
    async submit(entries, _touched, seen) {
      const body = { ...termsBody(entries), on_paper: Boolean(entries.on_paper) || undefined, version: seen };
      await api('PUT /loans/{id}/agreed-fee', { params: { id }, body });
      return 'Fee saved';
    },
    reload,
    onDone: onClose,
    onFailure: (error) => needsSignature(error) || toastFailure(error),
  });
  const isOnPaper = Boolean(form.entries.on_paper);
  return (
    <FormSheet title="Agreed fee" onClose={onClose}>
      <Form form={form} submitLabel="Save">
        {hasTerms ? (
          <TermsFields form={form} fees={fees} />
        ) : (
          <MoneyField {...form.field('amount')} label="Amount" hint="What the client has agreed to pay in all." />
        )}
        {needsSignature(form.failure) && <Banner tone="red">{form.failure?.message}.</Banner>}
        {(needsSignature(form.failure) || isOnPaper) && (
          <Checkbox
            label="The client has signed for these terms on paper."
            checked={isOnPaper}
            onChange={({ target }) => form.set({ on_paper: target.checked ? 'yes' : '' })}
          />
        )}
      </Form>
    </FormSheet>
  );
}

function WriteOffSheet({ record: { id }, desk: { fees, version }, reload, onClose }: DeskSheetProps) {
  const form = useForm({
    initial: { reason: '' },
    rules: () => writeOffForm,
    shown: version,
    submit: (entries, _touched, seen) =>
      api('POST /loans/{id}/write-off', { params: { id }, body: { ...entries, version: seen } }).then(
        () => 'Balance written off',
      ),
    reload,
    onDone: onClose,
  });
  return (
    <FormSheet title="Write off the balance" onClose={onClose}>
      <Form form={form} submitLabel={`Write off ${formatRinggit(fees.balance ?? '0.00')}`}>
        <TextArea {...form.field('reason')} label="Reason" hint="It goes into the log." rows={2} />
      </Form>
    </FormSheet>
  );
}

function TakeBackSheet({ record: { id }, desk: { fees, billing, version }, ...sheet }: DeskSheetProps) {
  return (
    <ConfirmSheet
      {...sheet}
      title="Undo the write-off?"
      confirmLabel="Undo write-off"
      request={() => api('DELETE /loans/{id}/write-off', { params: { id }, query: { version } })}
      doneText="Write-off undone"
    >
      The {fees.payer ?? 'client'} will owe {formatRinggit(fees.written_off)} of the fee again.
      {billing && ' If it was credited, it needs a new invoice.'}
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
      {formatRinggit(task.amount)} from {formatDate(task.paid_on)} will no longer count as collected. It stays on record
      {task.method && ', and its receipt gets a credit note'}.
    </ConfirmSheet>
  );
}
