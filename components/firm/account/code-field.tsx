import { useState } from 'react';
import { required } from '@/components/forms/rules';
import type { Entry } from '@/components/forms/use-form';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/text-field';

export const codeRule = required('Code required');

export const appCodeInput = { inputMode: 'numeric', autoComplete: 'one-time-code' } as const;

const recoveryCodeInput = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false } as const;

/** Takes either kind of code. The switch only changes the words and the phone's keyboard. */
export function CodeField(field: Entry & { autoFocus?: boolean }) {
  const [recovering, setRecovering] = useState<boolean>();

  function switchKind() {
    setRecovering(!recovering);
    field.onChange('');
  }

  return (
    <div className="flex flex-col">
      <TextField
        {...field}
        {...(recovering ? recoveryCodeInput : appCodeInput)}
        key={String(recovering)}
        autoFocus={field.autoFocus || recovering !== undefined}
        label={recovering ? 'Recovery code' : 'Code'}
        hint={recovering ? 'One of those you saved. Each works once.' : 'The 6 digits in your authenticator app.'}
      />
      <Button variant="quiet" onClick={switchKind} className="-mx-2 -mb-2 self-start text-sm">
        {recovering ? 'Use the app instead' : 'Use a recovery code'}
      </Button>
    </div>
  );
}
