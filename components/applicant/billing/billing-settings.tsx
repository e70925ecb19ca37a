'use client';

import { PictureCard } from '@/components/firm/business/picture-card';
import { only } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { LeaveGuard } from '@/components/forms/leave-guard';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { SettingsPage } from '@/components/shell/settings-page';
import { Card } from '@/components/ui/card';
import { FormHeading } from '@/components/ui/card-parts';
import { OPTIONAL } from '@/components/ui/field';
import { Loaded } from '@/components/ui/loaded';
import { TextField } from '@/components/ui/text-field';
import { api, apiUrl } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { BillingSettings as Settings } from '@/lib/contract/endpoints/applicant/billing';
import { billingSettingsForm } from '@/lib/domain/fees/billing-forms';
import { percentEntry } from '@/lib/domain/fees/terms';

function AccountCard({ settings, reload }: { settings: Settings; reload: () => Promise<unknown> }) {
  const form = useForm({
    initial: {
      bank_name: settings.bank_name ?? '',
      account_name: settings.account_name ?? '',
      account_number: settings.account_number ?? '',
      due_days: String(settings.due_days),
      tax_percent: percentEntry(settings.tax_percent),
      tax_number: settings.tax_number ?? '',
    },
    rules: () => billingSettingsForm,
    shown: settings.version,
    submit: (entries, touched, version) =>
      api('PATCH /billing-settings', { body: { ...only(entries, touched), version } }).then(() => 'Billing saved'),
    reload,
    onDone: (): void => form.reset(),
    onFailure: toastUnlessAtField,
  });

  return (
    <Card title="Where clients pay">
      <Form form={form} submitLabel="Save" autoComplete="off">
        <TextField {...form.field('bank_name')} label="Bank" />
        <TextField {...form.field('account_name')} label="Account name" />
        <TextField {...form.field('account_number')} label="Account number" inputMode="numeric" />
        <TextField
          {...form.field('due_days')}
          label="Days to pay"
          hint="From the day of the invoice."
          inputMode="numeric"
        />
        <FormHeading>Service tax</FormHeading>
        <TextField
          {...form.field('tax_percent')}
          label="Rate in percent"
          note={OPTIONAL}
          hint="Only if the firm is registered for it. It comes on top of each fee that is not yet invoiced."
          inputMode="decimal"
        />
        <TextField {...form.field('tax_number')} label="Service tax number" note={OPTIONAL} />
      </Form>
      <LeaveGuard form={form} />
    </Card>
  );
}

export function BillingSettings({ preloaded }: { preloaded?: Preloaded<Answer<'GET /billing-settings'>> }) {
  const query = useQuery('GET /billing-settings', {}, { preloaded, revalidateOnFocus: true });
  const reload = () => query.mutate();
  return (
    <SettingsPage title="Billing" description="For invoices from now on. What is issued never changes.">
      <Loaded query={query}>
        {(settings) => (
          <>
            <AccountCard settings={settings} reload={reload} />
            <PictureCard
              title="Payment QR"
              noun="QR picture"
              hint="A JPG or PNG of the firm's DuitNow QR, shown with the client's bill."
              destination={apiUrl('POST /payment-qr', { query: { version: settings.version } })}
              remove={() => api('DELETE /payment-qr', { query: { version: settings.version } })}
              reload={reload}
            >
              {settings.qr_url && (
                <img src={settings.qr_url} alt="The payment QR" className="mx-auto h-60 max-w-full object-contain" />
              )}
            </PictureCard>
          </>
        )}
      </Loaded>
    </SettingsPage>
  );
}
