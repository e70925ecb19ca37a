import { SectionFields } from '@/components/cases/application/section-fields';
import { SectionSummary } from '@/components/cases/application/section-summary';
import { DocumentsEditor } from '@/components/cases/documents/documents-editor';
import { DocumentsSummary } from '@/components/cases/documents/documents-summary';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import type { Step } from '@/lib/domain/application/fields';
import { fieldNames, sections } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import type { Invitation } from '../answers/invitation';
import { useApplicantTexts } from '../frame/applicant-page';
import { PrivacyNotice } from './privacy-notice';
import type { ApplicationFormState } from './use-application-form';

interface StepContentProps {
  form: ApplicationFormState;
  invitation: Invitation;
}

export function StepContent({ form, invitation }: StepContentProps) {
  const texts = useApplicantTexts();
  const { place, answers, errors } = form;
  const { today, asksIncome = false } = invitation;
  if (place.step === 'review') return <Review form={form} invitation={invitation} />;
  if (place.step === 'documents') return <DocumentsEditor uploads={form.uploads} errors={errors} />;
  return (
    <>
      <SectionFields section={place.step} field={form.field} today={today} withExtras={asksIncome} />
      {place.step === 'personal' && (
        <PrivacyNotice notice={invitation.notice}>
          <Checkbox
            name="consent"
            label={invitation.forClient ? texts.forClient.consent : texts.privacy.consent}
            checked={answers.consent}
            error={errors.consent}
            onChange={({ target }) => form.set({ consent: target.checked ? 'on' : '' })}
          />
        </PrivacyNotice>
      )}
    </>
  );
}

function Review({ form: { answers, place, busy }, invitation }: StepContentProps) {
  const texts = useApplicantTexts();
  const { values } = parseFields(fieldNames, answers.entries, invitation.today);
  const change = (step: Exclude<Step, 'review'>) => (
    <Button variant="quiet" onClick={() => busy || place.open(step)}>
      {texts.change}
      <span className="sr-only"> {texts.application.sections[step]}</span>
    </Button>
  );
  return (
    <div className="flex flex-col gap-3">
      {sections.map((section) => (
        <SectionSummary
          key={section}
          section={section}
          application={values}
          withExtras={Boolean(invitation.asksIncome)}
          action={change(section)}
        />
      ))}
      <DocumentsSummary files={answers.files} action={change('documents')} />
    </div>
  );
}
