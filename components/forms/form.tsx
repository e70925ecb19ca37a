import { type ComponentProps, createContext, use, useEffect } from 'react';
import { Button } from '@/components/ui/button';
import { isKeyUsed, isUnconfirmed } from '@/lib/client/api';
import { ConflictNotice } from './conflict-notice';
import { LoginAgainSlot } from './login-again-slot';
import type { Unfinished } from './use-discard-guard';
import type { FormState } from './use-form';
import { useReadOnOpen } from './use-read-on-open';

/** How a form tells the `FormSheet` around it that closing would lose something. */
export const ReportUnfinished = createContext<((unfinished: Unfinished) => void) | undefined>(undefined);

interface FormProps extends ComponentProps<'form'> {
  form: Pick<FormState, 'touched' | 'busy' | 'failure' | 'reload' | 'changedMeanwhile' | 'element' | 'onSubmit'>;
  /** With it, the form ends in its button. */
  submitLabel?: string;
  submitVariant?: ComponentProps<typeof Button>['variant'];
  /** What a conflict is said to be about. */
  subject?: string;
  /** What each save adds one of. A correction after a lost answer would add a second, and the form then says so. */
  adds?: string;
  /** Its entries only confirm an act, as a password does, so closing it loses nothing. */
  onlyConfirms?: boolean;
}

export function Form({ form, submitLabel, submitVariant, subject, adds, onlyConfirms, children, ...props }: FormProps) {
  const report = use(ReportUnfinished);
  const loginAgain = use(LoginAgainSlot);
  useReadOnOpen(report && form.reload);
  const { busy } = form;
  const unconfirmed = isUnconfirmed(form.failure);
  const wasSavedEarlier = isKeyUsed(form.failure);
  const unsaved = !onlyConfirms && form.touched.length > 0;
  useEffect(() => {
    report?.({ unsaved, unconfirmed, busy });
    return () => report?.({});
  }, [report, unsaved, unconfirmed, busy]);

  return (
    <form
      // POST, so that a submit before the script has loaded never puts a password in the address.
      method="post"
      noValidate
      // A sheet is about a client or a colleague, whom the browser should not remember.
      autoComplete={report && 'off'}
      className="flex flex-col gap-4"
      {...props}
      ref={form.element}
      onSubmit={form.onSubmit}
    >
      {(unsaved || form.failure) && loginAgain}
      {form.changedMeanwhile && (
        <ConflictNotice
          subject={subject ?? 'This'}
          changes={form.changedMeanwhile}
          isOwn={wasSavedEarlier}
          adds={adds}
          hasTyping={form.touched.length > 0}
        />
      )}
      {children}
      {submitLabel && (
        <Button type="submit" variant={submitVariant} busy={busy}>
          {wasSavedEarlier && adds ? `Add a second ${adds}` : submitLabel}
        </Button>
      )}
    </form>
  );
}
