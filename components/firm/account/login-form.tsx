'use client';

import Link from 'next/link';
import { useState } from 'react';
import { Form } from '@/components/forms/form';
import { required, requiredPassword } from '@/components/forms/rules';
import { leaveFor, toastFailure } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { Button, buttonClass } from '@/components/ui/button';
import { PasswordField } from '@/components/ui/password-field';
import { emailInput, TextField } from '@/components/ui/text-field';
import { api, fieldErrorsOf } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { parseEmail } from '@/lib/domain/email';
import { problemTexts } from '@/lib/domain/problems';
import { paths } from '@/lib/domain/routes';
import { CodeField, codeRule } from './code-field';
import { Entrance } from './entrance';

interface LoginFormProps {
  businessName?: string;
  logoUrl?: string;
  destination: string;
}

export function LoginForm({ businessName, logoUrl, destination }: LoginFormProps) {
  const [needsCode, setNeedsCode] = useState(false);
  const form = useForm({
    initial: { email: '', password: '', code: '' },
    rules: () => ({
      email: required(problemTexts.email, parseEmail),
      password: requiredPassword('Password required'),
      code: needsCode && codeRule,
    }),
    async submit({ email, password, code }) {
      await api('POST /login', {
        body: { email, password, code: needsCode ? code : undefined, device_name: 'iphone' },
      });
      await leaveFor(destination);
    },
    // The first call for a code is the next step, and no fault of its field.
    fieldErrors: (error) => (isApiError(error, 'code_required') && !needsCode ? {} : fieldErrorsOf(error)),
    onFailure(error) {
      if (isApiError(error, 'code_required')) return setNeedsCode(true);
      if (isApiError(error, 'wrong_login')) backToPassword();
      toastFailure(error);
    },
  });

  function backToPassword() {
    setNeedsCode(false);
    form.set({ code: '' });
  }

  return (
    <Entrance
      title={businessName ?? 'Loan Portal'}
      logoUrl={logoUrl}
      description={needsCode ? 'One more step, to be sure that it is you.' : 'Log in to follow your cases.'}
    >
      <Form form={form}>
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
          <Button variant="quiet" onClick={backToPassword}>
            Back
          </Button>
        ) : (
          <Link href={paths.forgotPassword} prefetch={false} className={buttonClass('quiet')}>
            Forgot Password
          </Link>
        )}
      </Form>
    </Entrance>
  );
}
