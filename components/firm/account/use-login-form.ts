import { useState } from 'react';
import { required, requiredPassword } from '@/components/forms/rules';
import { toastFailure } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { api, fieldErrorsOf } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { parseEmail } from '@/lib/domain/email';
import { problemTexts } from '@/lib/domain/problems';
import { codeRule } from './code-field';

/** The password, and then a code if the account has a second factor. */
export function useLoginForm(knownEmail: string, onLoggedIn: () => Promise<unknown>) {
  const [needsCode, setNeedsCode] = useState(false);
  const form = useForm({
    initial: { email: knownEmail, password: '', code: '' },
    rules: () => ({
      email: required(problemTexts.email, parseEmail),
      password: requiredPassword('Password required'),
      code: needsCode && codeRule,
    }),
    async submit({ email, password, code }) {
      await api('POST /login', {
        body: { email, password, code: needsCode ? code : undefined, device_name: 'iphone' },
      });
      return onLoggedIn();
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

  return { form, needsCode, backToPassword };
}
