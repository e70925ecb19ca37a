'use client';

import Link from 'next/link';
import { useEffect, useState } from 'react';
import { Form } from '@/components/forms/form';
import { leaveFor } from '@/components/forms/save';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { PasswordField } from '@/components/ui/password-field';
import { emailInput, TextField } from '@/components/ui/text-field';
import { SENT_TO_LOGIN, SIGNED_OUT } from '@/lib/client/ended-login';
import { storedInTab } from '@/lib/client/stored';
import { paths } from '@/lib/domain/routes';
import { CodeField } from './code-field';
import { Entrance } from './entrance';
import { useLoginForm } from './use-login-form';

interface LoginFormProps {
  businessName?: string;
  logoUrl?: string;
  destination: string;
}

function enter(destination: string) {
  const wasSignedOut = storedInTab.read(SIGNED_OUT);
  storedInTab.remove(SIGNED_OUT);
  return leaveFor(wasSignedOut ? paths.dashboard : destination);
}

export function LoginForm({ businessName, logoUrl, destination }: LoginFormProps) {
  const { form, needsCode, backToPassword } = useLoginForm('', () => enter(destination));
  const [wasSent, setWasSent] = useState(false);
  useEffect(() => {
    if (storedInTab.read(SENT_TO_LOGIN)) setWasSent(true);
    storedInTab.remove(SENT_TO_LOGIN);
  }, []);

  return (
    <Entrance
      title={<span translate="no">{businessName ?? 'Loan Portal'}</span>}
      logoUrl={logoUrl}
      description={needsCode ? 'One more step, to be sure that it is you.' : 'Log in to follow your cases.'}
    >
      {wasSent && <Banner tone="amber">Your login has ended. Please log in and try again.</Banner>}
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
