'use client';

import Link from 'next/link';
import { useParams, useRouter, useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { Form } from '@/components/forms/form';
import { newPassword, newPasswordHint, requiredPassword, sameAs } from '@/components/forms/rules';
import { toastFailure } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { buttonClass } from '@/components/ui/button';
import { PasswordField } from '@/components/ui/password-field';
import { api, fieldErrorsOf } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { paths } from '@/lib/domain/routes';
import { Entrance } from './entrance';

function useResetLink(): { token: string; email: string } {
  const query = useSearchParams();
  const { token } = useParams<{ token?: string }>();
  // A plus sign that the mail did not escape arrives as a space.
  return { token: token ?? query.get('token') ?? '', email: query.get('email')?.trim().replaceAll(' ', '+') ?? '' };
}

export function ResetPasswordForm() {
  const router = useRouter();
  const link = useResetLink();
  const [linkRefused, setLinkRefused] = useState(!link.token || !link.email);
  const form = useForm({
    initial: { password: '', password_confirmation: '' },
    rules: ({ password }) => ({
      password: newPassword('Please enter a new password'),
      password_confirmation: requiredPassword(
        'Please confirm your new password',
        sameAs(password, 'Both passwords do not match'),
      ),
    }),
    async submit(passwords) {
      await api('POST /password/reset', { body: { ...passwords, ...link } });
      return 'Password reset successfully!';
    },
    onDone: () => router.replace(paths.login),
    onFailure(error) {
      const { token, email } = fieldErrorsOf(error);
      if (token || email || isApiError(error, 'link_expired')) setLinkRefused(true);
      toastFailure(error);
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
      <Form form={form} submitLabel="Reset Password">
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={link.email} />
        <PasswordField
          {...form.field('password')}
          label="New password"
          hint={newPasswordHint}
          autoComplete="new-password"
        />
        <PasswordField {...form.field('password_confirmation')} label="Confirm password" autoComplete="new-password" />
      </Form>
    </Entrance>
  );
}
