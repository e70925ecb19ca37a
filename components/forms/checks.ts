import type { Parsed } from '@/lib/domain/parsed';
import { describeProblem } from '@/lib/domain/problems';

/** The message for a form's `validate`, or undefined when the text is fine. */
export function check(text: string, whenEmpty: string, parse?: (text: string) => Parsed<unknown>): string | undefined {
  if (!text.trim()) return whenEmpty;
  const parsed = parse?.(text);
  return parsed && !parsed.ok ? describeProblem(parsed.problem) : undefined;
}
