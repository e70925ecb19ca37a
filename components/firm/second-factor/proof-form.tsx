import { toastUnlessAtField } from '@/components/forms/toast-unless-at-field';
import { useForm } from '@/components/forms/use-form';
import { Button } from '@/components/ui/button';
import { PasswordField } from '@/components/ui/password-field';
import { CODE_REQUIRED, CodeField } from '../account/code-field';

export interface Proof {
  password: string;
  code: string;
}

interface ProofFormProps {
  withCode?: boolean;
  action: string;
  danger?: boolean;
  submit: (proof: Proof) => Promise<void>;
}

/** Asks who is holding the phone, before a change to how anyone logs in. */
export function ProofForm({ withCode, action, danger, submit }: ProofFormProps) {
  const form = useForm({
    names: ['password', 'code'],
    validate: ({ password, code }) => ({
      password: !password && 'Password required',
      code: withCode && !code.trim() && CODE_REQUIRED,
    }),
    submit,
    onFailure: toastUnlessAtField,
  });
  return (
    <form {...form.props}>
      <PasswordField {...form.field('password')} label="Your password" autoComplete="current-password" />
      {withCode && <CodeField {...form.field('code')} />}
      <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={form.busy}>
        {action}
      </Button>
    </form>
  );
}
