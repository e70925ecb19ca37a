import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names';

interface ChoiceRowProps extends ComponentProps<'input'> {
  type: 'radio' | 'checkbox';
  checked: boolean;
  children: ReactNode;
}

/** One option of a list in a sheet. The whole row takes the tap. */
export function ChoiceRow({ children, ...input }: ChoiceRowProps) {
  return (
    <label
      className={classNames(
        'flex min-h-touch cursor-pointer items-center justify-between gap-3 px-4 py-2',
        input.checked ? 'bg-brand-soft' : 'active:bg-sunken',
      )}
    >
      <span className="min-w-0">{children}</span>
      <input {...input} className="size-5 flex-none accent-brand" />
    </label>
  );
}
