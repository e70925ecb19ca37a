import { type ComponentProps, createContext, use, useEffect } from 'react';
import { Button } from '@/components/ui/button';
import { ConflictNotice } from './conflict-notice';
import type { FormState } from './use-form';

/** How a form tells the `FormSheet` around it that closing would lose something. */
export const ReportUnsaved = createContext<((unsaved: boolean) => void) | undefined>(undefined);

interface FormProps extends ComponentProps<'form'> {
  form: Pick<FormState, 'touched' | 'busy' | 'changedMeanwhile' | 'element' | 'onSubmit'>;
  /** With it, the form ends in its button. */
  submitLabel?: string;
  submitVariant?: ComponentProps<typeof Button>['variant'];
  /** What a conflict is said to be about. */
  subject?: string;
}

export function Form({ form, submitLabel, submitVariant, subject = 'This', children, ...props }: FormProps) {
  const reportUnsaved = use(ReportUnsaved);
  const unsaved = form.touched.length > 0;
  useEffect(() => {
    reportUnsaved?.(unsaved);
    return () => reportUnsaved?.(false);
  }, [reportUnsaved, unsaved]);

  return (
    <form
      // POST, so that a submit before the script has loaded never puts a password in the address.
      method="post"
      noValidate
      // A sheet is about a client or a colleague, whom the browser should not remember.
      autoComplete={reportUnsaved && 'off'}
      className="flex flex-col gap-4"
      {...props}
      ref={form.element}
      onSubmit={form.onSubmit}
    >
      {form.changedMeanwhile && <ConflictNotice subject={subject} changes={form.changedMeanwhile} />}
      {children}
      {submitLabel && (
        <Button type="submit" variant={submitVariant} busy={form.busy}>
          {submitLabel}
        </Button>
      )}
    </form>
  );
}
