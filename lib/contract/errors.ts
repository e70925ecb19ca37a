import type { Problem } from '../domain/parsed';
import { describeProblem } from '../domain/problems';

/** Every refusal has one of these codes, and the code decides the HTTP status. */
export const errorStatuses = {
  malformed: 400,
  unauthenticated: 401,
  forbidden: 403,
  wrong_origin: 403,
  second_factor_missing: 403,
  not_found: 404,
  invalid_referral: 404,
  method_not_allowed: 405,
  conflict: 409,
  too_large: 413,
  unsupported_media: 415,
  invalid: 422,
  wrong_login: 422,
  code_required: 422,
  link_expired: 422,
  rate_limited: 429,
  internal: 500,
  bad_backend: 502,
  unavailable: 503,
  timeout: 504,
  storage_full: 507,
} as const;

export type ErrorCode = keyof typeof errorStatuses;

export type FieldErrors = Record<string, string[]>;

export interface ErrorBody {
  message: string;
  code: ErrorCode;
  errors?: FieldErrors;
  /** A code for a refusal that a screen words or answers by itself, such as an upload's. */
  problem?: string;
}

interface Details extends Pick<ErrorBody, 'errors' | 'problem'> {
  retryAfterSeconds?: number;
}

/** A refusal whose message is fit to show. The backend, the gateway and the browser all throw this. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }

  get status(): number {
    return errorStatuses[this.code];
  }
}

/** Pages, handlers and the server each load their own copy of the class, so `instanceof` would miss. */
export function isApiError(error: unknown, code?: ErrorCode): error is ApiError {
  return error instanceof Error && error.name === 'ApiError' && (!code || (error as ApiError).code === code);
}

/** A 422 that names its fields, with the first complaint as its message. */
export function invalidFields(complaints: Record<string, string>, problem?: string): ApiError {
  const entries = Object.entries(complaints);
  const errors = Object.fromEntries(entries.map(([field, text]) => [field, [text]]));
  return new ApiError('invalid', entries[0]?.[1] ?? 'Please check what you entered', { errors, problem });
}

/** A key stands for one request, so the caller has to decide whether this is another. */
export const keyAlreadyUsed = () =>
  invalidFields({ idempotency_key: 'An earlier try was saved, without the changes that you have made since' });

export function errorResponse({ message, code, status, details }: ApiError): Response {
  const body: ErrorBody = { message, code, errors: details.errors, problem: details.problem };
  const headers = new Headers({ 'cache-control': 'no-store' });
  if (details.retryAfterSeconds) headers.set('retry-after', String(details.retryAfterSeconds));
  return Response.json(body, { status, headers });
}

/** The reverse of `errorResponse`. Anything else, such as a reverse proxy's error page, counts as an outage. */
export function errorFromBody(body: unknown, retryAfter?: string | null): ApiError {
  const { code, message, errors, problem } = (body ?? {}) as Partial<ErrorBody>;
  if (!code || !Object.hasOwn(errorStatuses, code) || typeof message !== 'string') {
    return new ApiError('unavailable', 'The service is not answering properly. Please try again.');
  }
  return new ApiError(code, message, { errors, problem, retryAfterSeconds: Number(retryAfter) || undefined });
}

/** Throws one 422 that names every field with a problem. */
export function refuseProblems(problems: Record<string, Problem | undefined>): void {
  const complaints = Object.entries(problems).flatMap(([name, problem]) =>
    problem ? [[name, describeProblem(problem)]] : [],
  );
  if (complaints.length > 0) throw invalidFields(Object.fromEntries(complaints));
}
