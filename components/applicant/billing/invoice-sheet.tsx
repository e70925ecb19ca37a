import { DateField } from '@/components/forms/date-field';
import { only } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { useClock } from '@/components/shell/use-clock';
import { Banner } from '@/components/ui/banner';
import { Figure, Figures } from '@/components/ui/facts';
import { TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { dueDays, invoiceForm } from '@/lib/domain/fees/billing-forms';
import { formatPercent } from '@/lib/domain/fees/terms';
import { formatRinggit } from '@/lib/domain/money';
import { TellSheet } from '../tracking/tell-sheet';
import type { BillingProps } from './billing-props';

function InvoiceForm({
  record,
  desk: { billing, fees, signing, version },
  reload,
  onIssued,
}: BillingProps & { onIssued: () => void }) {
  const { today } = useClock();
  const invoice = billing.to_invoice;
  const signedTax = signing?.agreements.find(({ state }) => state === 'signed')?.tax_percent;
  const form = useForm({
    initial: { due_on: invoice?.due_on ?? today, bill_to: invoice?.bill_to ?? '' },
    rules: () => invoiceForm(today),
    shown: version,
    async submit(entries, touched, seen) {
      await api('POST /loans/{id}/invoices', {
        params: { id: record.id },
        body: { ...only(entries, touched), total: invoice?.total, version: seen },
      });
      return 'Invoice issued';
    },
    reload,
    onDone: onIssued,
    onFailure: toastUnlessAtField,
  });
  if (!invoice)
    return !form.busy && <Banner tone="amber">Nothing is left to invoice. A colleague may just have done it.</Banner>;

  return (
    <Form form={form} submitLabel="Issue the invoice" subject="This case">
      <Figures>
        <Figure label="Fee">{formatRinggit(invoice.fee)}</Figure>
        {Number(invoice.tax) > 0 && <Figure label="Service tax">{formatRinggit(invoice.tax)}</Figure>}
        <Figure label="Total" strong>
          {formatRinggit(invoice.total)}
        </Figure>
        {billing.to_settle.total !== invoice.total && (
          <Figure label="Left to pay in all">{formatRinggit(billing.to_settle.total)}</Figure>
        )}
      </Figures>
      {signedTax && Number(signedTax) < Number(billing.tax_percent) && (
        <Banner tone="amber">
          The signed agreement names{' '}
          {Number(signedTax) ? `a service tax of ${formatPercent(signedTax)}` : 'no service tax'}, and today's is{' '}
          {formatPercent(billing.tax_percent)}. Tell whoever pays, or send a new agreement first.
        </Banner>
      )}
      {!billing.has_account && (
        <Banner tone="amber">
          It will not say where to pay, because the master has not entered the firm's account under Billing.
        </Banner>
      )}
      <TextField
        {...form.field('bill_to')}
        label="Bill to"
        hint={fees.payer && 'The lender pays. The client does not see this invoice.'}
      />
      <DateField {...form.field('due_on')} label="Due on" days={dueDays(today)} today={today} />
      <p className="text-muted text-sm">An invoice cannot be changed afterwards, only cancelled with a credit note.</p>
    </Form>
  );
}

export function InvoiceSheet({ onClose, ...props }: BillingProps & { onClose: () => void }) {
  const { record, reload, desk } = props;
  const isForClient = !desk.fees.payer && Number(desk.fees.balance) > 0;
  const form = (onMade: () => void) => <InvoiceForm {...props} onIssued={isForClient ? onMade : onClose} />;
  return <TellSheet paper="invoice" first={{ title: 'Invoice', form }} {...{ record, reload, onClose }} />;
}
