import { TermsFields, termsBody, termsChoices, termsEntries, termsRules } from '@/components/cases/fees/terms-fields';
import type { DeskProps } from '@/components/cases/use-case';
import { ConfirmSheet } from '@/components/forms/confirm-sheet';
import { Form } from '@/components/forms/form';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { api } from '@/lib/client/api';
import type { Signing } from '@/lib/contract/endpoints/applicant/signing';
import type { FeeAccount } from '@/lib/contract/endpoints/cases/fees';
import { positiveAmount } from '@/lib/domain/entries';
import { TellSheet } from '../tracking/tell-sheet';

export type SigningProps = DeskProps<{ version: number; fees: FeeAccount; signing: Signing }>;

/** A number stands for withdrawing that agreement. */
export type AgreementTask = 'send' | 'remind' | number;

function SendForm({ record, desk: { signing, fees, version }, reload, onSent }: SigningProps & { onSent: () => void }) {
  const form = useForm({
    initial: termsEntries(signing.suggested),
    choices: termsChoices,
    rules: (entries) => termsRules(entries, positiveAmount),
    shown: version,
    async submit(entries, _touched, seen) {
      await api('POST /loans/{id}/agreements', {
        params: { id: record.id },
        body: { ...termsBody(entries), version: seen },
      });
      return 'Agreement sent';
    },
    reload,
    onDone: onSent,
    onFailure: toastUnlessAtField,
  });
  const has = (wanted: string) => !form.busy && signing.agreements.some(({ state }) => state === wanted);
  return (
    <Form form={form} submitLabel="Send" subject="This case">
      {has('sent') && <Banner tone="amber">Other terms void the agreement that waits.</Banner>}
      {has('signed') && <Banner tone="amber">The signed terms hold until the client has signed these.</Banner>}
      <TermsFields form={form} fees={fees} />
      <p className="text-muted text-sm">
        The client reads and signs it on the tracking link{record.customer_email && ', which is also mailed to them'}.
      </p>
    </Form>
  );
}

export function AgreementSheet({
  task,
  onClose,
  ...props
}: SigningProps & { task: AgreementTask; onClose: () => void }) {
  const { record, reload } = props;
  if (typeof task === 'number') {
    return (
      <ConfirmSheet
        title="Withdraw the agreement?"
        confirmLabel="Withdraw"
        request={() => api('DELETE /loans/{id}/agreements/{agreement}', { params: { id: record.id, agreement: task } })}
        doneText="Agreement withdrawn"
        {...{ reload, onClose }}
      >
        The client can then no longer sign it.
      </ConfirmSheet>
    );
  }
  const send = { title: 'Send the agreement', form: (onSent: () => void) => <SendForm {...props} onSent={onSent} /> };
  return <TellSheet paper="agreement" first={task === 'send' ? send : undefined} {...{ record, reload, onClose }} />;
}
