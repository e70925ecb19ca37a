import type { ComponentProps } from 'react';
import { classNames } from './class-names';
import { Spinner } from './spinner';

const VARIANTS = {
  primary: 'bg-brand px-4 text-on-brand',
  secondary: 'border border-line bg-surface px-4 text-ink',
  danger: 'bg-red-soft px-4 text-red',
  quiet: 'px-2 text-brand',
  icon: 'min-w-touch flex-none text-ink',
};

type Variant = keyof typeof VARIANTS;

/** Also for links that look like a button. */
export function buttonClass(variant: Variant = 'primary', extra?: string): string {
  return classNames(
    'inline-flex min-h-touch items-center justify-center gap-2 rounded-control py-2 text-center font-semibold leading-tight active:opacity-70',
    VARIANTS[variant],
    extra,
  );
}

interface ButtonProps extends ComponentProps<'button'> {
  variant?: Variant;
  /** Shows a spinner and ignores taps. Unlike `disabled`, it keeps the focus. */
  busy?: boolean;
}

export function Button({ variant, busy, className, children, onClick, type = 'button', ...props }: ButtonProps) {
  return (
    <button
      {...props}
      type={type}
      aria-busy={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={buttonClass(variant, className)}
    >
      {busy && <Spinner />}
      {children}
    </button>
  );
}
