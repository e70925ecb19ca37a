'use client';

import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { Button } from './button';
import { controlClass, Field, type FieldProps } from './field';

/** It takes no `value`, which React would copy into an attribute of the page. */
export function PasswordField({
  label,
  note,
  hint,
  error,
  value: _value,
  ...input
}: FieldProps & ComponentProps<'input'>) {
  const [shown, setShown] = useState(false);
  return (
    <Field {...{ label, note, hint, error }}>
      {(control) => (
        <div className="relative">
          <input
            {...input}
            {...control}
            type={shown ? 'text' : 'password'}
            autoCapitalize="none"
            spellCheck={false}
            className={`${controlClass} pr-touch`}
          />
          <Button
            variant="icon"
            aria-label={shown ? 'Hide' : 'Show'}
            aria-controls={control.id}
            onClick={() => setShown(!shown)}
            className="absolute inset-y-0 right-0"
          >
            {shown ? <EyeOff size={20} /> : <Eye size={20} />}
          </Button>
        </div>
      )}
    </Field>
  );
}
