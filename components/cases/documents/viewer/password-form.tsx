import { Form } from '@/components/forms/form';
import { required } from '@/components/forms/rules';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { PasswordField } from '@/components/ui/password-field';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';
import { fetchPage } from './fetch-page';
import { Notice } from './notice';

export function PasswordForm({ file, onOpened }: { file: StoredFile; onOpened: (password: string) => void }) {
  const form = useForm({
    initial: { password: '' },
    rules: () => ({ password: required('Please enter the password') }),
    async submit({ password }) {
      await fetchPage({ file, page: 1, size: 'thumb', password });
      onOpened(password);
    },
    onFailure: toastUnlessAtField,
  });
  return (
    <Notice>
      <Form form={form} submitLabel="Open" autoComplete="off" onlyConfirms>
        <PasswordField
          {...form.field('password')}
          label={`Password of ${file.name}`}
          hint="This PDF is locked. Neither the password nor the pages are stored."
          autoComplete="off"
          autoFocus
        />
      </Form>
    </Notice>
  );
}
