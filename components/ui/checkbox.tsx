import { type ComponentProps, useId } from 'react';
import { FieldError } from './field';

interface CheckboxProps extends ComponentProps<'input'> {
  label: string;
  error?: string;
}

export function Checkbox({ label, error, ...input }: CheckboxProps) {
  const errorId = useId();
  return (
    <div>
      <label className="flex min-h-touch cursor-pointer gap-3 py-3">
        <input
          {...input}
          type="checkbox"
          aria-invalid={error ? true : undefined}
          aria-describedby={error && errorId}
          className="size-6 flex-none accent-brand"
        />
        {label}
      </label>
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </div>
  );
}
