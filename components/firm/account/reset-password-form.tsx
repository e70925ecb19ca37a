'use client';

import Link from 'next/link';
import { useParams, useRouter, useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { PasswordField } from '@/components/ui/password-field';
import { toast } from '@/components/ui/toast';
import { api, fieldErrorsOf, messageOf } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { paths } from '@/lib/domain/routes';
import { Entrance } from './entrance';
import { checkNewPassword, newPasswordHint } from './new-password';

function useResetLink(): { token: string; email: string } {
  const query = useSearchParams();
  const { token } = useParams<{ token?: string }>();
  // A plus sign that the mail did not escape arrives as a space.
  return { token: token ?? query.get('token') ?? '', email: query.get('email')?.trim().replaceAll(' ', '+') ?? '' };
}

function checkConfirmation(password: string, confirmation: string): string | undefined {
  if (!confirmation) return 'Please confirm your new password';
  return confirmation === password ? undefined : 'Both passwords do not match';
}

export function ResetPasswordForm() {
  const router = useRouter();
  const link = useResetLink();
  const [linkRefused, setLinkRefused] = useState(!link.token || !link.email);
  const form = useForm({
    names: ['password', 'password_confirmation'],
    validate: ({ password, password_confirmation }) => ({
      password: checkNewPassword(password, 'Please enter a new password'),
      password_confirmation: checkConfirmation(password, password_confirmation),
    }),
    async submit(passwords) {
      await api('POST /password/reset', { body: { ...passwords, ...link } });
      toast.success('Password reset successfully!');
      router.replace(paths.login);
    },
    onFailure(error) {
      const { token, email } = fieldErrorsOf(error);
      if (token || email || isApiError(error, 'link_expired')) setLinkRefused(true);
      toast.danger(messageOf(error));
    },
  });

  return (
    <Entrance title="Reset Password" description={link.email ? `For ${link.email}` : undefined}>
      {linkRefused && (
        <>
          <Banner tone="amber">This link is incomplete, too old or already used.</Banner>
          <Link href={paths.forgotPassword} prefetch={false} className={buttonClass('secondary')}>
            Get a new link
          </Link>
        </>
      )}
      <form {...form.props}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={link.email} />
        <PasswordField
          {...form.field('password')}
          label="New password"
          hint={newPasswordHint}
          autoComplete="new-password"
        />
        <PasswordField {...form.field('password_confirmation')} label="Confirm password" autoComplete="new-password" />
        <Button type="submit" busy={form.busy}>
          Reset Password
        </Button>
      </form>
    </Entrance>
  );
}
