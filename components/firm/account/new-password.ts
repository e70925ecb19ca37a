import { limits } from '@/lib/domain/limits';
import { parseNewPassword } from '@/lib/domain/password';
import { describeProblem } from '@/lib/domain/problems';

export const newPasswordHint = `${limits.passwordMin} characters or more.`;

/** Like `check`, but spaces count: they are part of a password. */
export function checkNewPassword(password: string, whenEmpty: string): string | undefined {
  if (!password) return whenEmpty;
  const parsed = parseNewPassword(password);
  return parsed.ok ? undefined : describeProblem(parsed.problem);
}
