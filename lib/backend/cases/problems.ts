import { invalidFields } from '@/lib/contract/errors';
import type { Problem } from '@/lib/domain/parsed';
import { describeProblem } from '@/lib/domain/problems';

/** Throws one 422 that names every field with a problem. */
export function refuseProblems(problems: Record<string, Problem | undefined>): void {
  const complaints = Object.entries(problems).flatMap(([name, problem]) =>
    problem ? [[name, describeProblem(problem)]] : [],
  );
  if (complaints.length > 0) throw invalidFields(Object.fromEntries(complaints));
}
