import { useId } from 'react';
import { classNames } from './class-names';
import { FieldError, type FieldProps } from './field';

interface SwitchProps extends Omit<FieldProps, 'note'> {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, error, checked, disabled, onChange }: SwitchProps) {
  const id = useId();
  return (
    <div>
      <label
        className={classNames('flex min-h-touch items-center justify-between gap-3', !disabled && 'cursor-pointer')}
      >
        <span className="min-w-0 text-sm">
          <span id={`${id}-label`} className="block font-semibold">
            {label}
          </span>
          <span id={`${id}-hint`} className="block text-muted">
            {hint}
          </span>
        </span>
        <input
          type="checkbox"
          role="switch"
          checked={checked}
          disabled={disabled}
          aria-checked={checked}
          aria-labelledby={`${id}-label`}
          aria-describedby={error ? `${id}-hint ${id}-error` : `${id}-hint`}
          aria-invalid={error ? true : undefined}
          onChange={(event) => onChange(event.target.checked)}
          className="h-8 w-14 flex-none cursor-[inherit] appearance-none rounded-full bg-edge p-1 before:block before:size-6 before:rounded-full before:bg-surface checked:bg-brand checked:before:transform-[translateX(24px)] disabled:opacity-50 motion-safe:before:transition-transform forced-colors:appearance-auto"
        />
      </label>
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
    </div>
  );
}
