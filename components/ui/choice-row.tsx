import type { ComponentProps, ReactNode } from 'react';

interface ChoiceRowProps extends ComponentProps<'input'> {
  type: 'radio' | 'checkbox';
  children: ReactNode;
}

/** One option of a list in a sheet. The whole row takes the tap. */
export function ChoiceRow({ children, ...input }: ChoiceRowProps) {
  return (
    <label className="flex min-h-touch cursor-pointer items-center justify-between gap-3 px-4 py-2 active:bg-sunken has-checked:bg-brand-soft">
      <span className="min-w-0">{children}</span>
      <input {...input} className="size-5 flex-none accent-brand" />
    </label>
  );
}
