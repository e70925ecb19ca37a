'use client';

import { type ChangeEvent, type FocusEvent, useRef, useState } from 'react';
import { groupThousands, parseMoney, senToDecimal, truncateToTwoDecimals } from '@/lib/domain/money';
import { classNames } from './class-names';
import { controlClass, Field, type FieldProps } from './field';
import { showLineBreaks } from './line-breaks';

interface MoneyFieldProps extends FieldProps {
  name: string;
  value: string;
  onChange: (entry: string) => void;
}

/** The field's own commas would turn a shortened "15,000" into "15,00", which is refused. */
const ungrouped = (entry: string) => (parseMoney(entry).ok ? entry.replaceAll(',', '') : entry);

export function MoneyField({ name, value, onChange, ...field }: MoneyFieldProps) {
  // From the focus to the first key. The entry itself stays, since looking at a total does not change it.
  const [isOpened, setIsOpened] = useState(false);

  // A look at the calculator blurs the field too, and the typing goes on after it.
  const isAway = useRef(false);

  const open = ({ target }: FocusEvent<HTMLInputElement>) => {
    if (isAway.current) return;
    setIsOpened(true);
    // At once, because a new value would undo the selection.
    target.value = ungrouped(target.value);
    target.select();
  };
  const type = ({ target, nativeEvent }: ChangeEvent<HTMLInputElement>) => {
    const { value: typed, selectionEnd: caret } = target;
    const isPasted = nativeEvent instanceof InputEvent && nativeEvent.inputType === 'insertFromPaste';
    const entry = truncateToTwoDecimals(isPasted ? ungrouped(typed) : typed);
    if (entry !== typed && !isPasted) {
      // Left to React, the caret would jump to the end.
      target.value = entry;
      target.setSelectionRange(caret, caret);
    }
    setIsOpened(false);
    onChange(entry);
  };
  // What cannot be read stays as typed, for the form to refuse with a message.
  const tidy = ({ target }: FocusEvent<HTMLInputElement>) => {
    isAway.current = document.activeElement === target;
    if (isAway.current) return;
    setIsOpened(false);
    const parsed = parseMoney(value);
    if (parsed.ok) onChange(groupThousands(senToDecimal(parsed.value)));
  };
  return (
    <Field {...field}>
      {(control) => (
        <div
          className={classNames(
            controlClass,
            'flex items-center gap-2 py-0! focus-within:outline-2',
            field.error ? 'border-red! outline-red' : 'outline-brand',
          )}
        >
          <span translate="no" className="flex-none text-muted">
            RM
          </span>
          <input
            {...control}
            name={name}
            inputMode="decimal"
            autoComplete="off"
            placeholder="0.00"
            value={isOpened ? ungrouped(value) : value}
            data-reformatted={isOpened || undefined}
            onChangeCapture={showLineBreaks}
            onChange={type}
            onFocus={open}
            onBlur={tidy}
            className="min-h-touch w-full min-w-0 tabular-nums outline-none placeholder:text-muted"
          />
        </div>
      )}
    </Field>
  );
}
