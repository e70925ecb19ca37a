import { only } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { LeaveGuard } from '@/components/forms/leave-guard';
import { required } from '@/components/forms/rules';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { useFeature } from '@/components/shell/portal-context';
import { Card } from '@/components/ui/card';
import { OPTIONAL } from '@/components/ui/field';
import { emailInput, TextArea, TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import type { Business } from '@/lib/contract/endpoints/firm/business';
import { parseEmail } from '@/lib/domain/email';
import { formatPhone, parseOfficePhone } from '@/lib/domain/phone';

export function DetailsCard({ business, reload }: { business: Business; reload: () => Promise<void> }) {
  const hasPapers = useFeature('signing');
  const form = useForm({
    initial: {
      name: business.name,
      phone: business.phone ? formatPhone(business.phone) : '',
      email: business.email ?? '',
      registration_number: business.registration_number ?? '',
      address: business.address ?? '',
    },
    rules: () => ({
      name: required('Business name required'),
      phone: required('Phone number required', parseOfficePhone),
      email: required('Email required', parseEmail),
    }),
    shown: business.version,
    submit: (entries, touched, version) =>
      api('PUT /business', { body: { ...only(entries, touched), version } }).then(() => 'Business details saved'),
    reload,
    onDone: (): void => form.reset(),
    onFailure: toastUnlessAtField,
  });

  return (
    <Card title="Name and contact">
      <Form form={form} submitLabel="Save">
        <TextField {...form.field('name')} label="Business name" autoComplete="off" />
        <TextField {...form.field('phone')} label="Phone" type="tel" autoComplete="off" />
        <TextField {...form.field('email')} {...emailInput} label="Email" autoComplete="off" />
        {hasPapers && (
          <>
            <TextField
              {...form.field('registration_number')}
              label="Registration number"
              note={OPTIONAL}
              hint="For agreements and invoices."
              autoComplete="off"
            />
            <TextArea {...form.field('address')} label="Address" note={OPTIONAL} autoComplete="off" />
          </>
        )}
      </Form>
      <LeaveGuard form={form} />
    </Card>
  );
}
