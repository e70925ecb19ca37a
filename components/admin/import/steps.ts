import type { ImportReview, ImportSummary } from '@/lib/contract/endpoints/admin/import';
import { paths } from '@/lib/domain/routes';

export const steps = ['columns', 'matches', 'preview'] as const;

export type Step = (typeof steps)[number];

export const importPath = (id: number, step?: Step) => `${paths.import}/${id}${step ? `?step=${step}` : ''}`;

/** A problem is mended among the columns, and a file without unknown values needs no matches. */
export function stepFor(asked: Step, { problem, unknown }: ImportReview): Step {
  if (problem) return 'columns';
  return asked === 'matches' && unknown.length === 0 ? 'preview' : asked;
}

export interface StepProps {
  book: ImportSummary;
  review: ImportReview;
  reload: () => Promise<unknown>;
}
