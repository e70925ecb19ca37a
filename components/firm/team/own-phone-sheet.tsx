import { only } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { api } from '@/lib/client/api';
import type { User } from '@/lib/contract/endpoints/firm/team';
import { PhoneField, phoneEntry, phoneRule } from './phone-field';

interface OwnPhoneSheetProps {
  user: User;
  reload: () => Promise<unknown>;
  onClose: () => void;
}

export function OwnPhoneSheet({ user, reload, onClose }: OwnPhoneSheetProps) {
  const form = useForm({
    initial: { phone: phoneEntry(user) },
    rules: () => ({ phone: phoneRule }),
    shown: user.version,
    submit: (entries, touched, version) =>
      api('PUT /users/{id}', { params: { id: user.id }, body: { ...only(entries, touched), version } }).then(
        () => 'Phone saved',
      ),
    reload,
    onDone: onClose,
    onFailure: toastUnlessAtField,
  });
  return (
    <FormSheet title="Your phone" onClose={onClose}>
      <Form form={form} submitLabel="Save" subject="Your profile">
        <PhoneField {...form.field('phone')} />
      </Form>
    </FormSheet>
  );
}
