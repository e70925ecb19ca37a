import { ChevronDown } from 'lucide-react';
import { controlClass, Field, type FieldProps } from './field';
import { Spinner } from './spinner';

interface PickerFieldProps extends FieldProps {
  /** What is chosen, in words. */
  text: string | null | undefined;
  placeholder: string;
  disabled?: boolean;
  busy?: boolean;
  onOpen: () => void;
}

/** Looks like a select, and opens a sheet. */
export function PickerField({ text, placeholder, disabled, busy, onOpen, ...field }: PickerFieldProps) {
  return (
    <Field {...field}>
      {(control) => (
        <button
          {...control}
          type="button"
          aria-haspopup="dialog"
          aria-label={`${field.label}: ${text ?? placeholder}`}
          disabled={disabled}
          data-fixed={disabled || undefined}
          onClick={busy ? undefined : onOpen}
          className={`${controlClass} flex! items-center justify-between gap-2 text-left disabled:cursor-default`}
        >
          <span translate={text ? 'no' : undefined} className={text ? undefined : 'text-muted'}>
            {text ?? placeholder}
          </span>
          {busy ? <Spinner /> : !disabled && <ChevronDown size={20} className="text-muted" />}
        </button>
      )}
    </Field>
  );
}
