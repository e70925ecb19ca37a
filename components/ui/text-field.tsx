import type { ComponentProps } from 'react';
import { controlClass, Field, type FieldProps } from './field';
import { showLineBreaks } from './line-breaks';

export function TextField({ label, note, hint, error, ...input }: FieldProps & ComponentProps<'input'>) {
  return (
    <Field {...{ label, note, hint, error }}>
      {(control) => (
        <input
          onChangeCapture={showLineBreaks}
          {...input}
          {...control}
          data-fixed={input.readOnly || undefined}
          className={controlClass}
        />
      )}
    </Field>
  );
}

export function TextArea({ label, note, hint, error, ...input }: FieldProps & ComponentProps<'textarea'>) {
  return (
    <Field {...{ label, note, hint, error }}>
      {(control) => (
        <textarea rows={3} onChangeCapture={showLineBreaks} {...input} {...control} className={controlClass} />
      )}
    </Field>
  );
}

/** A text input, because `type="email"` rewrites what was typed. */
export const emailInput = { inputMode: 'email', autoCapitalize: 'none', spellCheck: false } as const;
