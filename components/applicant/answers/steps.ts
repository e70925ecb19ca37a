import type { CaseFile } from '@/lib/client/upload-queue';
import { type ApplicationEntries, type FieldName, fields, fieldsIn } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import { type Step, steps } from '@/lib/domain/application/steps';
import type { CalendarDate } from '@/lib/domain/calendar';
import { type DocumentType, documentTypes } from '@/lib/domain/documents';
import type { Problem } from '@/lib/domain/parsed';

/** Everything that the applicant has given so far. */
export interface Answers {
  entries: ApplicationEntries;
  consent: boolean;
  files: CaseFile[];
}

export type Question = FieldName | DocumentType | 'consent';

export function problemsIn(step: Step, answers: Answers, today: CalendarDate): Partial<Record<Question, Problem>> {
  if (step === 'review') return {};
  if (step === 'documents') {
    return answers.files.some(({ type }) => type === 'id_card') ? {} : { id_card: { code: 'id_card_required' } };
  }
  const { problems } = parseFields(fieldsIn(step), answers.entries, today);
  return step === 'personal' && !answers.consent ? { ...problems, consent: { code: 'consent_required' } } : problems;
}

/** The wanted step, unless an earlier one still needs an answer. */
export function reachableStep(wanted: Step, answers: Answers, today: CalendarDate): Step {
  return steps.find((step) => step === wanted || Object.keys(problemsIn(step, answers, today)).length > 0) ?? wanted;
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
