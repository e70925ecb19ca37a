import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { check } from '@/components/forms/checks';
import { useForm } from '@/components/forms/use-form';
import { useBackButton } from '@/components/ui/back-button-layers';
import { Button } from '@/components/ui/button';
import { focusFirstInvalid } from '@/components/ui/field';
import { PasswordField } from '@/components/ui/password-field';
import { Sheet } from '@/components/ui/sheet';
import { emailInput, TextField } from '@/components/ui/text-field';
import { toast } from '@/components/ui/toast';
import { api, fieldErrorsOf } from '@/lib/client/api';
import { parseEmail } from '@/lib/domain/email';
import { checkNewPassword, newPasswordHint } from '../account/new-password';
import { BranchFields } from './branch-fields';

const STEP_TITLES = { 1: 'Branch', 2: 'Its manager' };

type Step = keyof typeof STEP_TITLES;

function StepHeading({ step }: { step: Step }) {
  return (
    <div>
      <div aria-hidden className="mb-2 flex gap-1">
        <span className="h-1 flex-1 rounded-full bg-brand" />
        <span className={`h-1 flex-1 rounded-full ${step === 2 ? 'bg-brand' : 'bg-line'}`} />
      </div>
      <h3 className="font-semibold text-brand text-sm">
        Step {step} of 2: {STEP_TITLES[step]}
      </h3>
    </div>
  );
}

export function NewBranchSheet({ onCreated, onClose }: { onCreated: () => void; onClose: () => void }) {
  const [step, setStep] = useState<Step>(1);
  const element = useRef<HTMLFormElement>(null);
  useBackButton(step === 2, () => goTo(1));

  function goTo(next: Step) {
    flushSync(() => setStep(next));
    element.current?.querySelector<HTMLElement>('div:not([hidden]) > fieldset input')?.focus();
  }

  const form = useForm({
    names: ['name', 'is_processing', 'manager_name', 'manager_email', 'manager_password'],
    validate: (values) =>
      step === 1
        ? { name: check(values.name, 'Branch name required') }
        : {
            manager_name: check(values.manager_name, 'Name required'),
            manager_email: check(values.manager_email, 'Email required', parseEmail),
            manager_password: checkNewPassword(values.manager_password, 'Password required'),
          },
    async submit(values) {
      if (step === 1) return goTo(2);
      await api('POST /branches', { body: { ...values, is_processing: values.is_processing === '1' ? 1 : 0 } });
      toast.success('Branch created');
      onCreated();
      onClose();
    },
    onFailure(error) {
      toast.danger('Something went wrong');
      if (fieldErrorsOf(error).name) goTo(1);
      focusFirstInvalid(element.current);
    },
  });

  // Both steps stay in the form, so going back and forth loses nothing.
  return (
    <Sheet title="New branch" onClose={onClose}>
      <form {...form.props} ref={element}>
        <StepHeading step={step} />
        <div hidden={step !== 1}>
          <fieldset aria-label="Step 1" className="flex min-w-0 flex-col gap-4">
            <BranchFields nameError={form.field('name').error} />
          </fieldset>
        </div>
        <div hidden={step !== 2}>
          <fieldset aria-label="Step 2" className="flex min-w-0 flex-col gap-4">
            <TextField {...form.field('manager_name')} label="Manager name" autoComplete="off" />
            <TextField {...form.field('manager_email')} {...emailInput} label="Manager email" autoComplete="off" />
            <PasswordField
              {...form.field('manager_password')}
              label="Manager password"
              hint={newPasswordHint}
              autoComplete="new-password"
            />
          </fieldset>
        </div>
        <div className="flex gap-2">
          {step === 2 && (
            <Button variant="secondary" onClick={() => goTo(1)} className="flex-1">
              Back
            </Button>
          )}
          <Button type="submit" busy={form.busy} className="flex-2">
            {step === 1 ? 'Next' : 'Create branch'}
          </Button>
        </div>
      </form>
    </Sheet>
  );
}
