import { isApiError } from '@/lib/contract/errors';

export function messageOf(error: unknown): string {
  return error instanceof Error && error.message ? error.message : 'Something went wrong';
}

/** The first message for each field of a refusal. */
export function fieldErrorsOf(error: unknown): Record<string, string | undefined> {
  const errors = (isApiError(error) && error.details.errors) || {};
  return Object.fromEntries(Object.entries(errors).map(([field, messages]) => [field, messages[0]]));
}
