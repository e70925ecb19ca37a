import { fieldRules } from '@/components/cases/application/field-rules';
import { complaintsAbout, type Rules, refused, required } from '@/components/forms/rules';
import type { CaseFile } from '@/lib/client/upload-queue';
import { type ApplicationEntries, fields, fieldsIn, type Step, steps } from '@/lib/domain/application/fields';
import type { CalendarDate } from '@/lib/domain/calendar';
import { documentTypes, perDocumentType } from '@/lib/domain/documents';

/** Everything that the applicant has given so far. */
export interface Answers {
  entries: ApplicationEntries;
  consent: boolean;
  files: CaseFile[];
}

/** The answers as the form holds them. Consent is a ticked box. */
export const formEntries = ({ entries, consent }: Answers) => ({ ...entries, consent: consent ? 'on' : '' });

export function rulesOf(step: Step, files: CaseFile[], today: CalendarDate): Rules {
  if (step === 'review') return {};
  if (step === 'documents') {
    const hasIdCard = files.some(({ type }) => type === 'id_card');
    return perDocumentType((type) => type === 'id_card' && !hasIdCard && refused({ code: 'id_card_required' }));
  }
  const rules = fieldRules(fieldsIn(step), today);
  return step === 'personal' ? { ...rules, consent: required({ code: 'consent_required' }) } : rules;
}

/** The wanted step, unless an earlier one still needs an answer. */
export function reachableStep(wanted: Step, answers: Answers, today: CalendarDate): Step {
  const needsAnswer = (step: Step) =>
    Object.keys(complaintsAbout(formEntries(answers), rulesOf(step, answers.files, today))).length > 0;
  return steps.find((step) => step === wanted || needsAnswer(step)) ?? wanted;
}

/** Where the form asks for what a request calls `name`. */
export function stepAsking(name: string): Step | undefined {
  if (name === 'consent') return 'personal';
  if (documentTypes.some((type) => type === name)) return 'documents';
  return Object.entries(fields).find(([field]) => field === name)?.[1].section;
}

export function neighbour(step: Step, offset: 1 | -1): Step {
  return steps[steps.indexOf(step) + offset] ?? step;
}
