'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { check } from '@/components/forms/checks';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { emailInput, TextField } from '@/components/ui/text-field';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import { parseEmail } from '@/lib/domain/email';
import { problemTexts } from '@/lib/domain/problems';
import { paths } from '@/lib/domain/routes';
import { Entrance } from './entrance';

export function ForgotPasswordForm({ sendsMail }: { sendsMail: boolean }) {
  const router = useRouter();
  const form = useForm({
    names: ['email'],
    validate: ({ email }) => ({ email: check(email, problemTexts.email, parseEmail) }),
    async submit(body) {
      await api('POST /password/email', { body });
      toast.success('Password reset link sent!');
      router.push(paths.login);
    },
  });

  return (
    <Entrance title="Forgot Password" description="Enter the address that you log in with, to get a reset link.">
      {!sendsMail && (
        <Banner tone="amber">
          This portal is not set up to send mail, so the link may not reach you. Please ask your manager to set a new
          password for you.
        </Banner>
      )}
      <form {...form.props}>
        <TextField {...form.field('email')} {...emailInput} label="Email" autoComplete="username" />
        <Button type="submit" busy={form.busy}>
          Reset Password
        </Button>
        <Link href={paths.login} prefetch={false} className={buttonClass('quiet')}>
          Back to Login
        </Link>
      </form>
    </Entrance>
  );
}
