'use client';

import Link from 'next/link';
import { check } from '@/components/forms/checks';
import { useForm } from '@/components/forms/use-form';
import { Button, buttonClass } from '@/components/ui/button';
import { PasswordField } from '@/components/ui/password-field';
import { emailInput, TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { parseEmail } from '@/lib/domain/email';
import { problemTexts } from '@/lib/domain/problems';
import { paths } from '@/lib/domain/routes';
import { enterPortal } from './enter-portal';
import { Entrance } from './entrance';

export function LoginForm({ businessName, destination }: { businessName?: string; destination: string }) {
  const form = useForm({
    names: ['email', 'password'],
    validate: ({ email, password }) => ({
      email: check(email, problemTexts.email, parseEmail),
      password: !password && 'Password required',
    }),
    async submit(values) {
      await api('POST /login', { body: { ...values, device_name: 'iphone' } });
      await enterPortal(destination);
    },
  });

  return (
    <Entrance title={businessName ?? 'Loan Portal'} description="Log in to follow your cases.">
      <form {...form.props}>
        <TextField {...form.field('email')} {...emailInput} label="Email" autoComplete="username" />
        <PasswordField {...form.field('password')} label="Password" autoComplete="current-password" />
        <Button type="submit" busy={form.busy}>
          Login
        </Button>
        <Link href={paths.forgotPassword} prefetch={false} className={buttonClass('quiet')}>
          Forgot Password
        </Link>
      </form>
    </Entrance>
  );
}
