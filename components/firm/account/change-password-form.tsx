'use client';

import { useRouter } from 'next/navigation';
import { useForm } from '@/components/forms/use-form';
import { usePortal } from '@/components/shell/portal-context';
import { BackLink } from '@/components/ui/back-link';
import { Button } from '@/components/ui/button';
import { Page, PageHeader } from '@/components/ui/page';
import { PasswordField } from '@/components/ui/password-field';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import { paths } from '@/lib/domain/routes';
import { checkNewPassword, newPasswordHint } from './new-password';

const REQUIRED = 'Field required';

export function ChangePasswordForm() {
  const { me } = usePortal();
  const router = useRouter();
  const form = useForm({
    names: ['current_password', 'password', 'retyped'],
    validate: ({ current_password, password, retyped }) => ({
      current_password: !current_password && REQUIRED,
      password: checkNewPassword(password, REQUIRED),
      retyped: retyped ? retyped !== password && 'Password not match' : REQUIRED,
    }),
    async submit({ current_password, password }) {
      await api('PUT /users/{id}', { params: { id: me.id }, body: { password, current_password } });
      toast.success('Password changed successfully');
      router.replace(paths.profile);
    },
  });

  return (
    <Page>
      <div className="-my-2 flex">
        <BackLink href={paths.profile} />
      </div>
      <PageHeader title="Change password" description="Your other devices will have to log in again." />
      <form {...form.props}>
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
        <Button type="submit" busy={form.busy}>
          Update password
        </Button>
      </form>
    </Page>
  );
}
