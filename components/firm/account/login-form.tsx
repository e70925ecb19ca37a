'use client';

import Link from 'next/link';
import { useState } from 'react';
import { check } from '@/components/forms/checks';
import { useForm } from '@/components/forms/use-form';
import { Button, buttonClass } from '@/components/ui/button';
import { PasswordField } from '@/components/ui/password-field';
import { emailInput, TextField } from '@/components/ui/text-field';
import { toast } from '@/components/ui/toast';
import { api, messageOf } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { parseEmail } from '@/lib/domain/email';
import { problemTexts } from '@/lib/domain/problems';
import { paths } from '@/lib/domain/routes';
import { CODE_REQUIRED, CodeField } from './code-field';
import { enterPortal } from './enter-portal';
import { Entrance } from './entrance';

interface LoginFormProps {
  businessName?: string;
  logoUrl?: string;
  destination: string;
}

export function LoginForm({ businessName, logoUrl, destination }: LoginFormProps) {
  const [needsCode, setNeedsCode] = useState(false);
  const form = useForm({
    names: ['email', 'password', 'code'],
    validate: ({ email, password, code }) => ({
      email: check(email, problemTexts.email, parseEmail),
      password: !password && 'Password required',
      code: needsCode && check(code, CODE_REQUIRED),
    }),
    async submit({ email, password, code }) {
      try {
        await api('POST /login', { body: { email, password, code: code || undefined, device_name: 'iphone' } });
      } catch (error) {
        if (isApiError(error, 'code_required') && !needsCode) return setNeedsCode(true);
        throw error;
      }
      await enterPortal(destination);
    },
    onFailure(error) {
      if (isApiError(error, 'wrong_login')) setNeedsCode(false);
      if (!isApiError(error, 'code_required')) toast.danger(messageOf(error));
    },
  });

  return (
    <Entrance
      title={businessName ?? 'Loan Portal'}
      logoUrl={logoUrl}
      description={needsCode ? 'One more step, to be sure that it is you.' : 'Log in to follow your cases.'}
    >
      <form {...form.props}>
        {/* They stay in the form, because the code is sent together with them. */}
        <div className={needsCode ? 'hidden' : 'contents'}>
          <TextField {...form.field('email')} {...emailInput} label="Email" autoComplete="username" />
          <PasswordField {...form.field('password')} label="Password" autoComplete="current-password" />
        </div>
        {needsCode && <CodeField {...form.field('code')} autoFocus />}
        <Button type="submit" busy={form.busy}>
          Login
        </Button>
        {needsCode ? (
          <Button variant="quiet" onClick={() => setNeedsCode(false)}>
            Back
          </Button>
        ) : (
          <Link href={paths.forgotPassword} prefetch={false} className={buttonClass('quiet')}>
            Forgot Password
          </Link>
        )}
      </form>
    </Entrance>
  );
}
