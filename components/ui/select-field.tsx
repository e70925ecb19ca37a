import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';
import { controlClass, Field, type FieldProps } from './field';

interface SelectFieldProps extends FieldProps, ComponentProps<'select'> {
  options: readonly { value: string; label: string; isName?: boolean }[];
  /** The empty first option. */
  placeholder?: string;
}

export function SelectField({ label, note, hint, error, options, placeholder, ...select }: SelectFieldProps) {
  return (
    <Field {...{ label, note, hint, error }}>
      {(control) => (
        <div className="relative">
          <select
            {...select}
            {...control}
            data-fixed={select.disabled || undefined}
            className={`${controlClass} appearance-none truncate pr-10`}
          >
            {placeholder !== undefined && <option value="">{placeholder}</option>}
            {options.map((option) => (
              <option key={option.value} translate={option.isName ? 'no' : undefined} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown size={20} className="pointer-events-none absolute inset-y-0 right-3 my-auto text-muted" />
        </div>
      )}
    </Field>
  );
}
