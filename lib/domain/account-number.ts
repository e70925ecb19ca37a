import { accept, type Parsed, refuse } from './parsed';
import { withoutGrouping } from './text';

/** There is no length check per bank, because the published lengths disagree. */
export function parseAccountNumber(text: string): Parsed<string> {
  const digits = withoutGrouping(text);
  return /^\d{5,20}$/.test(digits) ? accept(digits) : refuse('account_number');
}
