import { splitKey } from '@/lib/contract/calls';
import { mayBeCalledOff, mayCall } from '@/lib/contract/endpoint';
import { ApiError, errorFromBody } from '@/lib/contract/errors';
import { runtime } from '@/lib/contract/runtime';
import { type EndpointKey, endpoints } from '@/lib/contract/table';
import { gatewayHeaders, internalHeaders } from '@/lib/contract/transport';
import type { Session } from './session';

// Cookie, Origin and Referer stay here: the backend knows a caller by the bearer token alone.
const PASSED_ON = [
  'content-type',
  'content-length',
  'idempotency-key',
  'user-agent',
  internalHeaders.requestId,
  internalHeaders.clientAddress,
];

export interface Caller {
  /** Of the browser's request. */
  headers: Headers;
  session?: Pick<Session, 'token'> & Partial<Session>;
  visitor?: string;
  /** Set where one request of the browser takes several calls. */
  startedAt?: number;
  signal?: AbortSignal;
}

/** Sends a call to whichever backend the server runs with. */
export function sendToBackend(
  method: string,
  path: string,
  { headers, session, visitor, startedAt, signal }: Caller,
  body?: Request['body'],
): Promise<Response> {
  const sent = new Headers({ accept: 'application/json' });
  for (const name of PASSED_ON) {
    const value = headers.get(name);
    if (value && (body || !name.startsWith('content-'))) sent.set(name, value);
  }
  if (session) sent.set('authorization', `Bearer ${session.token}`);
  if (visitor) sent.set(internalHeaders.visitor, visitor);
  if (startedAt) sent.set(gatewayHeaders.startedAt, String(startedAt));

  const init = { method, headers: sent, body, signal, duplex: 'half' };
  return runtime().backend(new Request(`http://backend${path}`, init));
}

/** The same, after holding the caller to the table's roles. */
export function askBackend(key: EndpointKey, path: string, caller: Caller, body?: Request['body']): Promise<Response> {
  if (mayCall(endpoints[key], caller.session?.role)) {
    // Not for every call: a request that follows a signal costs a twentieth of a list's time.
    const requestId = mayBeCalledOff(endpoints[key]) ? caller.headers.get(internalHeaders.requestId) : null;
    return sendToBackend(splitKey(key).method, path, { ...caller, signal: runtime().signalOf(requestId) }, body);
  }
  if (!caller.session) throw new ApiError('unauthenticated', 'Please log in');
  throw new ApiError('forbidden', 'Your role is not allowed to do this');
}

export async function readAnswer<Data>(response: Response): Promise<Data> {
  if (response.ok) return response.json();
  throw errorFromBody(await response.json().catch(() => null), response.headers.get('retry-after'));
}
