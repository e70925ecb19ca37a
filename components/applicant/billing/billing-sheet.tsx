import { PaymentSheet } from '@/components/cases/fees/payment-sheet';
import { ConfirmSheet } from '@/components/forms/confirm-sheet';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { useForm } from '@/components/forms/use-form';
import { useClock } from '@/components/shell/use-clock';
import { TextArea } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { businessDay } from '@/lib/domain/business-time';
import { reasonForm } from '@/lib/domain/fees/billing-forms';
import { TellSheet } from '../tracking/tell-sheet';
import type { BillingProps, BillingTask } from './billing-props';
import { InvoiceSheet } from './invoice-sheet';
import { SlipPreview } from './slip-preview';

interface ReasonSheetProps extends Pick<BillingProps, 'reload'> {
  title: string;
  hint: string;
  submitLabel: string;
  save: (body: { reason: string }) => Promise<string>;
  onClose: () => void;
}

function ReasonSheet({ title, hint, submitLabel, save, reload, onClose }: ReasonSheetProps) {
  const form = useForm({ initial: { reason: '' }, rules: () => reasonForm, submit: save, reload, onDone: onClose });
  return (
    <FormSheet title={title} onClose={onClose}>
      <Form form={form} submitLabel={submitLabel} submitVariant="danger" subject="This case">
        <TextArea {...form.field('reason')} label="Reason" hint={hint} rows={2} />
      </Form>
    </FormSheet>
  );
}

export function BillingSheet({ task, ...props }: BillingProps & { task: BillingTask; onClose: () => void }) {
  const { timeZone } = useClock();
  const { record, desk } = props;
  const { id } = record;
  switch (task.kind) {
    case 'invoice':
      return <InvoiceSheet {...props} />;
    case 'remind':
      return <TellSheet {...props} paper="invoice" />;
    case 'confirm': {
      const { created_at, file } = task.slip;
      const likely = { amount: desk.billing.due?.total ?? '', paid_on: businessDay(created_at, timeZone) };
      return <PaymentSheet {...props} slip={{ id: task.slip.id, ...likely, preview: <SlipPreview file={file} /> }} />;
    }
    case 'recorded':
      return (
        <ConfirmSheet
          {...props}
          title="Is its money already recorded?"
          confirmLabel="Yes, close the slip"
          request={() => api('POST /loans/{id}/slips/{slip}/recorded', { params: { id, slip: task.slip.id } })}
          doneText="Slip confirmed"
        >
          The slip then counts as confirmed, and nothing more is booked.
        </ConfirmSheet>
      );
    case 'turn_down':
      return (
        <ReasonSheet
          {...props}
          title="Turn down the slip"
          hint="The client reads this."
          submitLabel="Turn down"
          save={(body) =>
            api('POST /loans/{id}/slips/{slip}/turn-down', { params: { id, slip: task.slip.id }, body }).then(
              () => 'Slip turned down',
            )
          }
        />
      );
    case 'cancel_invoice':
      return (
        <ReasonSheet
          {...props}
          title={`Cancel ${task.number}`}
          hint="It is printed on the credit note. The fee stays owed, and can be invoiced anew."
          submitLabel="Issue the credit note"
          save={(body) =>
            api('POST /loans/{id}/invoices/{invoice}/credit', { params: { id, invoice: task.id }, body }).then(
              () => 'Invoice cancelled',
            )
          }
        />
      );
  }
}
