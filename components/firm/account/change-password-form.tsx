'use client';

import { useRouter } from 'next/navigation';
import { Form } from '@/components/forms/form';
import { newPassword, newPasswordHint, requiredPassword, sameAs } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { usePortal } from '@/components/shell/portal-context';
import { BackLink } from '@/components/ui/back-link';
import { Page, PageHeader } from '@/components/ui/page';
import { PasswordField } from '@/components/ui/password-field';
import { api } from '@/lib/client/api';
import { paths } from '@/lib/domain/routes';

const REQUIRED = 'Field required';

export function ChangePasswordForm() {
  const { me } = usePortal();
  const router = useRouter();
  const form = useForm({
    initial: { current_password: '', password: '', retyped: '' },
    rules: ({ password }) => ({
      current_password: requiredPassword(REQUIRED),
      password: newPassword(REQUIRED),
      retyped: requiredPassword(REQUIRED, sameAs(password, 'Password not match')),
    }),
    async submit({ current_password, password }) {
      await api('PUT /users/{id}', { params: { id: me.id }, body: { password, current_password } });
      return 'Password changed successfully';
    },
    onDone: () => router.replace(paths.profile),
  });

  return (
    <Page>
      <div className="-my-2 flex">
        <BackLink href={paths.profile} />
      </div>
      <PageHeader title="Change password" description="Your other devices will have to log in again." />
      <Form form={form} submitLabel="Update password">
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={me.email} />
        <PasswordField {...form.field('current_password')} label="Old password" autoComplete="current-password" />
        <PasswordField
          {...form.field('password')}
          label="New password"
          hint={newPasswordHint}
          autoComplete="new-password"
        />
        <PasswordField {...form.field('retyped')} label="Retype password" autoComplete="new-password" />
      </Form>
    </Page>
  );
}
