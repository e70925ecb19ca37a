import { ApiError, type ErrorCode, type FieldErrors } from '@/lib/contract/errors';
import { faultOfStatus } from './faults';

const CHECK_ENTRIES = 'Please check what you entered';

export const UPLOAD_FAILED = 'Error uploading file, file is too large or file type invalid';

const refusals: Record<number, [ErrorCode, string]> = {
  400: ['invalid', CHECK_ENTRIES],
  403: ['forbidden', 'You are not allowed to do this'],
  404: ['not_found', 'Not found'],
  409: ['conflict', 'This was changed meanwhile. Please try again.'],
  413: ['too_large', UPLOAD_FAILED],
  422: ['invalid', CHECK_ENTRIES],
};

// Class names, file paths, SQL, addresses, markup and Laravel's empty phrases.
const NOT_FOR_USERS =
  /\\|::|\.php|exception|sqlstate|stack trace|no query results|:\/\/|\d+(\.\d+){3}|<\w|^the route |given data was invalid/i;

function fitToShow(text: unknown, backendHost: string): string | undefined {
  if (typeof text !== 'string' || text.length > 300) return undefined;
  return NOT_FOR_USERS.test(text) || text.includes(backendHost) ? undefined : text.trim() || undefined;
}

/** `epf.0` belongs to the field `epf`. */
function fieldErrors(errors: unknown, backendHost: string): FieldErrors | undefined {
  if (typeof errors !== 'object' || errors === null || Array.isArray(errors)) return undefined;
  const byField = new Map<string, string[]>();
  for (const [key, texts] of Object.entries(errors)) {
    const [field = key] = key.split('.');
    const shown = [texts].flat().map((text) => fitToShow(text, backendHost) ?? 'Please check this field');
    byField.set(field, [...(byField.get(field) ?? []), ...shown]);
  }
  return byField.size > 0 ? Object.fromEntries(byField) : undefined;
}

function tooManyRequests(retryAfter = ''): ApiError {
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) : Math.ceil((Date.parse(retryAfter) - Date.now()) / 1000);
  const seconds = asked > 0 ? asked : 60;
  const [amount, unit] = seconds < 60 ? [seconds, 'second'] : [Math.ceil(seconds / 60), 'minute'];
  const message = `Too many requests. Please try again in ${amount} ${unit}${amount === 1 ? '' : 's'}.`;
  return new ApiError('rate_limited', message, { retryAfterSeconds: seconds });
}

/** An answer outside 2xx that is not in our shape: Laravel's, or that of a web server on the way. */
export function foreignRefusal(
  status: number,
  body: unknown,
  retryAfter: string | undefined,
  backendHost: string,
): ApiError {
  if (status === 401) return new ApiError('unauthenticated', 'Please log in');
  if (status === 429) return tooManyRequests(retryAfter);
  const refusal = refusals[status];
  // A page is the web server's word, not the application's: it says nothing about the case or the user.
  if (!refusal || (body === undefined && status !== 413)) return faultOfStatus(status);

  const said: { message?: unknown; error?: unknown; errors?: unknown } = body ?? {};
  const errors = fieldErrors(said.errors, backendHost);
  const [code, usual] = refusal;
  const message = Object.values(errors ?? {})[0]?.[0] ?? fitToShow(said.message || said.error, backendHost) ?? usual;
  return new ApiError(code, message, { errors });
}
