import { check } from '@/components/forms/checks';
import { toastUnlessAtField } from '@/components/forms/toast-unless-at-field';
import { useForm } from '@/components/forms/use-form';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { emailInput, TextField } from '@/components/ui/text-field';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import type { Business } from '@/lib/contract/endpoints/service';
import { parseEmail } from '@/lib/domain/email';
import { formatPhone, parseOfficePhone } from '@/lib/domain/phone';

export function DetailsCard({ business, onSaved }: { business: Business; onSaved: () => Promise<void> }) {
  const form = useForm({
    names: ['name', 'phone', 'email'],
    validate: ({ name, phone, email }) => ({
      name: check(name, 'Business name required'),
      phone: check(phone, 'Phone number required', parseOfficePhone),
      email: check(email, 'Email required', parseEmail),
    }),
    async submit(body) {
      await api('PUT /business', { body });
      await onSaved();
      toast.success('Business details saved');
    },
    onFailure: toastUnlessAtField,
  });
  const phone = business.phone ? formatPhone(business.phone) : '';
  return (
    <Card title="Name and contact">
      <form {...form.props}>
        <TextField {...form.field('name')} label="Business name" defaultValue={business.name} autoComplete="off" />
        <TextField {...form.field('phone')} label="Phone" type="tel" defaultValue={phone} autoComplete="off" />
        <TextField
          {...form.field('email')}
          {...emailInput}
          label="Email"
          defaultValue={business.email ?? ''}
          autoComplete="off"
        />
        <Button type="submit" busy={form.busy}>
          Save
        </Button>
      </form>
    </Card>
  );
}
