import { invalidFields } from '@/lib/contract/errors';
import type { Problem } from '@/lib/domain/parsed';
import { describeProblem } from '@/lib/domain/problems';

export function throwIfAny(problems: Record<string, Problem | undefined>): void {
  const complaints: Record<string, string> = {};
  for (const [name, problem] of Object.entries(problems)) if (problem) complaints[name] = describeProblem(problem);
  if (Object.keys(complaints).length > 0) throw invalidFields(complaints);
}
