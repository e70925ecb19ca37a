'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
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
import { endLogin } from './sign-out-button';

interface ResetPasswordFormProps {
  link: { token: string; email: string };
  isDead: boolean;
  /** Whoever is logged in on this device, who may be a colleague. */
  loggedInName?: string;
}

export function ResetPasswordForm({ link, isDead, loggedInName }: ResetPasswordFormProps) {
  const router = useRouter();
  const [linkRefused, setLinkRefused] = useState(isDead);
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
      // Or the login page would lead on to their dashboard. The password is reset whether or not this works.
      if (loggedInName) await endLogin().catch(() => {});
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
      {loggedInName && !linkRefused && (
        <Banner tone="blue">
          <span translate="no">{loggedInName}</span> is logged in on this device, and will be signed out.
        </Banner>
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
