import { Form } from '@/components/forms/form';
import { requiredPassword } from '@/components/forms/rules';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { PasswordField } from '@/components/ui/password-field';
import { CodeField, codeRule } from '../account/code-field';

export interface Proof {
  password: string;
  code: string;
}

interface ProofFormProps {
  withCode?: boolean;
  action: string;
  danger?: boolean;
  submit: (proof: Proof) => Promise<unknown>;
  onDone?: () => void;
}

/** Asks who is holding the phone, before a change to how anyone logs in. */
export function ProofForm({ withCode, action, danger, submit, onDone }: ProofFormProps) {
  const form = useForm({
    initial: { password: '', code: '' },
    rules: () => ({ password: requiredPassword('Password required'), code: withCode && codeRule }),
    submit,
    onDone,
    onFailure: toastUnlessAtField,
  });
  return (
    <Form form={form} submitLabel={action} submitVariant={danger ? 'danger' : 'primary'} onlyConfirms>
      <PasswordField {...form.field('password')} label="Your password" autoComplete="current-password" />
      {withCode && <CodeField {...form.field('code')} />}
    </Form>
  );
}
