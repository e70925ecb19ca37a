import { type Answer, type CallArguments, callPath, splitKey } from '@/lib/contract/calls';
import { ApiError, errorFromBody, isApiError } from '@/lib/contract/errors';
import type { EndpointKey } from '@/lib/contract/table';
import { loginPath, paths } from '@/lib/domain/routes';
import { isPageHeld } from './page-hold';
import { queryRetries, timings } from './timings';

export function apiUrl(key: EndpointKey, call?: { params?: unknown; query?: unknown }): string {
  return `/api${callPath(key, call)}`;
}

const LOGIN_ENDED = 'Your login has ended. Log in again in a new tab, and then save this once more.';

/** The error in an answer outside 2xx. Unless work would be lost, an expired login leads to the login page and back. */
export function refusalFrom(body: unknown, retryAfter: string | null): ApiError {
  const error = errorFromBody(body, retryAfter);
  if (isPageHeld()) return error.code === 'unauthenticated' ? new ApiError(error.code, LOGIN_ENDED) : error;
  if (error.code === 'unauthenticated') location.assign(loginPath(location.pathname + location.search));
  if (error.code === 'second_factor_missing') location.assign(paths.secondFactorRequired);
  return error;
}

export function connectionError(timedOut: boolean): ApiError {
  return timedOut
    ? new ApiError('timeout', 'The server took too long to answer. Please try again.')
    : new ApiError('unavailable', 'No connection. Please check your internet and try again.');
}

async function send<Result>(
  url: string,
  init?: RequestInit,
  timeout: number = timings.requestTimeout,
): Promise<Result> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeout);
  init?.signal?.addEventListener('abort', () => abort.abort());
  try {
    const response = await fetch(url, { ...init, signal: abort.signal });
    if (response.ok) return await response.json();
    throw refusalFrom(await response.json().catch(() => null), response.headers.get('retry-after'));
  } catch (error) {
    throw isApiError(error) ? error : connectionError(abort.signal.aborted);
  } finally {
    clearTimeout(timer);
  }
}

/** A read is tried again, unless the server refused it: a 4xx would only be refused again. */
export async function query<Result>(url: string, timeout?: number, signal?: AbortSignal): Promise<Result> {
  for (let retry = 0; !signal?.aborted; retry++) {
    try {
      return await send<Result>(url, { signal }, timeout);
    } catch (error) {
      if (signal?.aborted || retry === queryRetries || (isApiError(error) && error.status < 500)) throw error;
      const delay = Math.min(timings.firstRetryDelay * 2 ** retry, timings.maxRetryDelay);
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  throw connectionError(true);
}

/** One call of the contract. A write is never repeated. Throws an `ApiError`. */
export function api<Key extends EndpointKey>(
  key: Key,
  ...[call]: CallArguments<Key, { headers?: Record<string, string> }>
): Promise<Answer<Key>> {
  const { method } = splitKey(key);
  if (method === 'GET') return query(apiUrl(key, call));
  return send(apiUrl(key, call), {
    method,
    headers: { 'content-type': 'application/json', ...call?.headers },
    body: JSON.stringify(call?.body ?? {}),
  });
}

export function messageOf(error: unknown): string {
  return error instanceof Error && error.message ? error.message : 'Something went wrong';
}

/** The first message for each field of a refusal. */
export function fieldErrorsOf(error: unknown): Record<string, string | undefined> {
  const errors = (isApiError(error) && error.details.errors) || {};
  return Object.fromEntries(Object.entries(errors).map(([field, messages]) => [field, messages[0]]));
}
