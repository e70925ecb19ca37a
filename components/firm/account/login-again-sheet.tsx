import { useSWRConfig } from 'swr';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { usePortal } from '@/components/shell/portal-context';
import { PasswordField } from '@/components/ui/password-field';
import { TextField } from '@/components/ui/text-field';
import { isApiError } from '@/lib/contract/errors';
import { CodeField } from './code-field';
import { useLoginForm } from './use-login-form';

/** Only for the same user, since the page behind it is theirs. */
export function LoginAgainSheet({ onClose }: { onClose: () => void }) {
  const { cache, mutate } = useSWRConfig();
  const { form, needsCode } = useLoginForm(usePortal().me.email, async () => {
    // A read that was refused meanwhile would go on saying that the login has ended.
    for (const url of cache.keys()) if (isApiError(cache.get(url)?.error, 'unauthenticated')) void mutate(url);
    return 'You are logged in again';
  });
  return (
    <FormSheet title="Log in again" onClose={onClose}>
      <Form form={form} submitLabel="Login" onlyConfirms>
        <TextField {...form.field('email')} label="Email" autoComplete="username" readOnly />
        <PasswordField {...form.field('password')} label="Password" autoComplete="current-password" />
        {needsCode && <CodeField {...form.field('code')} autoFocus />}
      </Form>
    </FormSheet>
  );
}
