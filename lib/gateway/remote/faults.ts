import type { z } from 'zod';
import { ApiError } from '@/lib/contract/errors';

const messages = {
  timeout: 'The server took too long to answer. Please try again.',
  unavailable: 'The service cannot be reached right now. Please try again in a moment.',
  bad_backend: 'The service is not answering properly. Please try again.',
};

/** The backend failed. The user gets a fixed message, and the reason goes to the admin. */
export class BackendFault extends ApiError {
  constructor(
    code: keyof typeof messages,
    readonly reason: string,
    /** The backend's call, where it is not the one that was asked for. */
    public call?: string,
    message = messages[code],
  ) {
    super(code, message);
  }
}

export function faultOf(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  return new BackendFault('unavailable', `the connection failed (${(error as NodeJS.ErrnoException).code ?? 'reset'})`);
}

export function faultOfStatus(status: number): BackendFault {
  if (status >= 300 && status < 400) {
    return new BackendFault('bad_backend', `answers with a redirect (${status}): check LOAN_API_URL, and its https`);
  }
  const code = status === 504 ? 'timeout' : status === 502 || status === 503 ? 'unavailable' : 'bad_backend';
  return new BackendFault(code, `answers with status ${status}`);
}

export const notJson = () => new BackendFault('bad_backend', 'answers with a web page or other text, not with JSON');

/** Names the first fields that do not fit. */
export function misfit({ issues }: z.ZodError, call: string): BackendFault {
  const fields = issues.slice(0, 3).map(({ path, message }) => `${path.join('.') || 'the answer'}: ${message}`);
  return new BackendFault('bad_backend', fields.join('; '), call);
}
