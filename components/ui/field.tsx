import { type ReactNode, useId } from 'react';

export const controlClass =
  'block min-h-touch w-full min-w-0 rounded-control border border-edge bg-surface px-3 py-2.5 text-base placeholder:text-muted focus-visible:border-brand focus-visible:outline-offset-0 aria-invalid:border-red aria-invalid:outline-red data-fixed:border-line data-fixed:bg-sunken';

export const OPTIONAL = '(optional)';

export interface FieldProps {
  label: string;
  /** Beside the label, such as "(optional)". */
  note?: string;
  hint?: ReactNode;
  error?: string;
}

interface ControlProps {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

export function FieldError({ id, children }: { id?: string; children: ReactNode }) {
  return (
    <p id={id} className="font-medium text-red text-sm">
      {children}
    </p>
  );
}

/** A label, hint and error around any control, wired up for screen readers. */
export function Field({
  label,
  note,
  hint,
  error,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }) {
  const id = useId();
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ');
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <div>
        <label htmlFor={id} className="font-semibold text-sm">
          {label}
          {note && <span className="font-normal text-muted"> {note}</span>}
        </label>
        {hint && (
          <p id={`${id}-hint`} className="text-muted text-sm">
            {hint}
          </p>
        )}
      </div>
      {children({ id, 'aria-describedby': describedBy || undefined, 'aria-invalid': error ? true : undefined })}
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
    </div>
  );
}

/** Call once the errors are on screen. Without one, it goes to what has failed and offers a retry. */
export function focusFirstInvalid(within: ParentNode | null): void {
  const control =
    within?.querySelector<HTMLElement>('[aria-invalid="true"]') ?? within?.querySelector<HTMLElement>('[data-retry]');
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'center' });
}
