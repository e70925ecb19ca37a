import { limits } from './limits';
import { accept, type Parsed, refuse } from './parsed';
import { characterCount } from './text';

export function parseNewPassword(password: string): Parsed<string> {
  const length = characterCount(password);
  if (length < limits.passwordMin) return refuse('password_too_short');
  if (length > limits.passwordMax) return refuse('too_long', { limit: limits.passwordMax });
  return accept(password);
}
