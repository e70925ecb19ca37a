import { type Answer, type CallArguments, callPath, splitKey } from '@/lib/contract/calls';
import { ApiError, errorFromBody, isApiError } from '@/lib/contract/errors';
import type { EndpointKey } from '@/lib/contract/table';
import { loginPath, paths } from '@/lib/domain/routes';
import { endedLogin, SENT_TO_LOGIN } from './ended-login';
import { isPageHeld } from './page-hold';
import { storedInTab } from './stored';
import { findWriteRetries, queryRetries, timings } from './timings';
import { keepUnsettled, keyFor, settle } from './write-keys';

export function apiUrl(key: EndpointKey, call?: { params?: unknown; query?: unknown }): string {
  return `/api${callPath(key, call)}`;
}

const LOGIN_ENDED = 'Your login has ended. Log in again, and then save this once more.';
const NO_ANSWER = 'The server took too long to answer. Please try again.';
const NO_CONNECTION = 'No connection. Please check your internet and try again.';
const UNCONFIRMED = 'No answer came, so this may or may not be saved. Please try again: it will count only once.';

/** The error in an answer outside 2xx. Unless work would be lost, an expired login leads to the login page and back. */
export function refusalFrom(body: unknown, retryAfter: string | null): ApiError {
  const error = errorFromBody(body, retryAfter);
  if (isPageHeld()) {
    if (error.code !== 'unauthenticated') return error;
    endedLogin.set(true);
    return new ApiError(error.code, LOGIN_ENDED);
  }
  if (error.code === 'unauthenticated') {
    storedInTab.write(SENT_TO_LOGIN, true);
    location.assign(loginPath(location.pathname + location.search));
  }
  if (error.code === 'second_factor_missing') location.assign(paths.secondFactorRequired);
  return error;
}

export function connectionError(timedOut: boolean): ApiError {
  return timedOut ? new ApiError('timeout', NO_ANSWER) : new ApiError('unavailable', NO_CONNECTION);
}

/** Nothing came back, as against a server that said it is unavailable. */
export const isConnectionError = (error: unknown) =>
  isApiError(error) && [NO_ANSWER, NO_CONNECTION].includes(error.message);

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
export async function query<Result>(
  url: string,
  timeout?: number,
  signal?: AbortSignal,
  retries = queryRetries,
): Promise<Result> {
  for (let retry = 0; !signal?.aborted; retry++) {
    try {
      return await send<Result>(url, { signal }, timeout);
    } catch (error) {
      if (signal?.aborted || retry === retries || (isApiError(error) && error.status < 500)) throw error;
      const delay = Math.min(timings.firstRetryDelay * 2 ** retry, timings.maxRetryDelay);
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  throw connectionError(true);
}

/** For a read that holds a password, which an address must not. */
export const posting = (body: unknown): RequestInit => ({
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

export const queryByPost = <Result>(url: string, body: unknown, timeout: number, signal?: AbortSignal) =>
  send<Result>(url, { ...posting(body), signal }, timeout);

/** The answer that the write with this key got, or null if it has not been saved. */
export async function findWrite<Result>(key: string): Promise<Result | null> {
  const url = apiUrl('GET /writes', { query: { key } });
  return (await query<{ data: Result | null }>(url, timings.findWriteTimeout, undefined, findWriteRetries)).data;
}

export const isKeyUsed = (error: unknown) => 'idempotency_key' in fieldErrorsOf(error);

/** Neither the answer came, nor word of whether the write was saved. */
export const isUnconfirmed = (error: unknown) => isApiError(error) && error.message === UNCONFIRMED;

async function write<Result>(method: string, url: string, body: unknown, givenKey?: string): Promise<Result> {
  const call = `${method} ${url.split('?')[0]}`;
  const key = givenKey ?? keyFor(call);
  const wasOffline = globalThis.navigator?.onLine === false;
  const headers = { 'content-type': 'application/json', 'idempotency-key': key };
  settle(call);
  try {
    const answer = await send<Result>(url, { method, headers, body: JSON.stringify(body ?? {}) });
    endedLogin.set(false);
    return answer;
  } catch (error) {
    if (!isApiError(error) || isKeyUsed(error)) throw error;
    const found = error.status < 500 || wasOffline ? null : await findWrite<Result>(key).catch(() => undefined);
    if (found) return found;
    // Even one that is not there yet may still be on its way.
    throw keepUnsettled(call, key, found === null ? error : new ApiError(error.code, UNCONFIRMED));
  }
}

/**
 * One call of the contract. A write is never sent again unasked: when its answer is lost, a read finds out what
 * became of it. Throws an `ApiError`.
 */
export function api<Key extends EndpointKey>(
  key: Key,
  ...[call]: CallArguments<Key, { idempotencyKey?: string }>
): Promise<Answer<Key>> {
  const { method } = splitKey(key);
  const url = apiUrl(key, call);
  return method === 'GET' ? query(url) : write(method, url, call?.body, call?.idempotencyKey);
}

export function messageOf(error: unknown): string {
  return error instanceof Error && error.message ? error.message : 'Something went wrong';
}

/** The first message for each field of a refusal. */
export function fieldErrorsOf(error: unknown): Record<string, string | undefined> {
  const errors = (isApiError(error) && error.details.errors) || {};
  return Object.fromEntries(Object.entries(errors).map(([field, messages]) => [field, messages[0]]));
}
