'use client';

import { groupThousands, parseMoney, senToDecimal, truncateToTwoDecimals } from '@/lib/domain/money';
import { controlClass, Field, type FieldProps } from './field';
import { showLineBreaks } from './line-breaks';

interface MoneyFieldProps extends FieldProps {
  name: string;
  value: string;
  onChange: (entry: string) => void;
}

export function MoneyField({ name, value, onChange, ...field }: MoneyFieldProps) {
  // What cannot be read stays as typed, for the form to refuse with a message.
  const tidy = () => {
    const parsed = parseMoney(value);
    if (parsed.ok) onChange(groupThousands(senToDecimal(parsed.value)));
  };
  return (
    <Field {...field}>
      {(control) => (
        <div
          className={`${controlClass} flex items-center gap-2 py-0! focus-within:outline-2 focus-within:outline-brand has-aria-invalid:border-red has-aria-invalid:outline-red`}
        >
          <span className="flex-none text-muted">RM</span>
          <input
            {...control}
            name={name}
            inputMode="decimal"
            autoComplete="off"
            placeholder="0.00"
            value={value}
            onChangeCapture={showLineBreaks}
            onChange={(event) => onChange(truncateToTwoDecimals(event.target.value))}
            onFocus={(event) => event.target.select()}
            onBlur={tidy}
            className="min-h-touch w-full min-w-0 tabular-nums outline-none placeholder:text-muted"
          />
        </div>
      )}
    </Field>
  );
}
