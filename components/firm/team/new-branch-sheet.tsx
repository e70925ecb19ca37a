import { useState } from 'react';
import { flushSync } from 'react-dom';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { newPassword, newPasswordHint, required } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { useBackButton } from '@/components/ui/back-button-layers';
import { Button } from '@/components/ui/button';
import { PasswordField } from '@/components/ui/password-field';
import { emailInput, TextField } from '@/components/ui/text-field';
import { toast } from '@/components/ui/toast';
import { api, fieldErrorsOf, isKeyUsed, isUnconfirmed, messageOf } from '@/lib/client/api';
import { parseEmail } from '@/lib/domain/email';
import { BranchFields, branchNameRule, processingFlag } from './branch-fields';

const STEP_TITLES = { 1: 'Branch', 2: 'Its manager' };

const STEP_RULES = {
  1: { name: branchNameRule },
  2: {
    manager_name: required('Name required'),
    manager_email: required('Email required', parseEmail),
    manager_password: newPassword('Password required'),
  },
};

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
  useBackButton(step === 2, () => goTo(1));

  function goTo(next: Step) {
    flushSync(() => setStep(next));
    form.element.current?.querySelector<HTMLElement>('div:not([hidden]) > fieldset input')?.focus();
  }

  const form = useForm({
    initial: { name: '', is_processing: '', manager_name: '', manager_email: '', manager_password: '' },
    rules: () => STEP_RULES[step],
    next: step === 1 ? () => goTo(2) : undefined,
    async submit(entries) {
      await api('POST /branches', { body: { ...entries, is_processing: processingFlag(entries.is_processing) } });
      return 'Branch created';
    },
    onDone() {
      onCreated();
      onClose();
    },
    onFailure(error) {
      toast.danger(isUnconfirmed(error) || isKeyUsed(error) ? messageOf(error) : 'Something went wrong');
      if (fieldErrorsOf(error).name) setStep(1);
    },
  });

  // Both steps stay in the form, so going back and forth loses nothing.
  return (
    <FormSheet title="New branch" onClose={onClose}>
      <Form form={form}>
        <StepHeading step={step} />
        <div hidden={step !== 1}>
          <fieldset aria-label="Step 1" className="flex min-w-0 flex-col gap-4">
            <BranchFields field={form.field} />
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
      </Form>
    </FormSheet>
  );
}
