'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { Form } from '@/components/forms/form';
import { required } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { emailInput, TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { parseEmail } from '@/lib/domain/email';
import { problemTexts } from '@/lib/domain/problems';
import { paths } from '@/lib/domain/routes';
import { Entrance } from './entrance';

export function ForgotPasswordForm({ sendsMail }: { sendsMail: boolean }) {
  const router = useRouter();
  const form = useForm({
    initial: { email: '' },
    rules: () => ({ email: required(problemTexts.email, parseEmail) }),
    submit: (body) => api('POST /password/email', { body }).then(() => 'Password reset link sent!'),
    onDone: () => router.push(paths.login),
  });

  return (
    <Entrance title="Forgot Password" description="Enter the address that you log in with, to get a reset link.">
      {!sendsMail && (
        <Banner tone="amber">
          This portal is not set up to send mail, so the link may not reach you. Please ask your manager to set a new
          password for you.
        </Banner>
      )}
      <Form form={form}>
        <TextField {...form.field('email')} {...emailInput} label="Email" autoComplete="username" />
        <Button type="submit" busy={form.busy}>
          Reset Password
        </Button>
        <Link href={paths.login} prefetch={false} className={buttonClass('quiet')}>
          Back to Login
        </Link>
      </Form>
    </Entrance>
  );
}
