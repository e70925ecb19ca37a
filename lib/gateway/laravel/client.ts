import type { z } from 'zod';
import { callPath, splitKey } from '@/lib/contract/calls';
import { type ApiError, type ErrorCode, isApiError } from '@/lib/contract/errors';
import type { EndpointKey } from '@/lib/contract/table';
import { parseJson } from '../read-bytes';
import { callerHeaders } from '../remote/call';
import { BackendFault, misfit, notJson } from '../remote/faults';
import { exchange, type Incoming, readText, succeeded } from '../remote/http';
import { foreignRefusal } from '../remote/refusals';
import type { Context } from './context';
import { knownParameters } from './known-parameters';
import { isRecord } from './shapes/values';

export interface Sending {
  params?: object;
  query?: object;
  body?: object | FormData;
  /** Where the backend has the call at another path. */
  path?: string;
  /** Gives some of the backend's refusals another meaning. */
  explain?: (status: number, refusal: ApiError, body: unknown) => ApiError | undefined;
}

export function backendUrl({ options }: Context, key: EndpointKey, { path, params, query }: Sending): string {
  return options.url + (path ?? callPath(key, { params, query: knownParameters(query) }));
}

export function backendHeaders({ request, token }: Context): Record<string, string> {
  return { ...callerHeaders(request), ...(token && { authorization: `Bearer ${token}` }) };
}

async function encode(body: Sending['body']): Promise<{ type: string; bytes: Buffer } | undefined> {
  if (!body) return undefined;
  const encoded = body instanceof FormData ? new Response(body) : Response.json(body);
  return { type: String(encoded.headers.get('content-type')), bytes: Buffer.from(await encoded.arrayBuffer()) };
}

export function refusalOf(context: Context, { status, headers }: Incoming, body: unknown): ApiError {
  // Passed on, this would send an applicant to the staff's login page.
  if (status === 401 && !context.token) return new BackendFault('bad_backend', 'wants a login, and must be public');
  return foreignRefusal(status, body, headers['retry-after'], new URL(context.options.url).hostname);
}

async function send(context: Context, key: EndpointKey, sending: Sending): Promise<string> {
  const { deadline, stall } = context;
  const url = new URL(backendUrl(context, key, sending));
  const body = await encode(sending.body);
  const headers = { ...backendHeaders(context), ...(body && { 'content-type': body.type }) };
  const answer = await exchange({ method: splitKey(key).method, url, headers, body: body?.bytes, deadline, stall });
  const text = await readText(answer);
  if (succeeded(answer)) return text;
  const said = parseJson(text);
  const refusal = refusalOf(context, answer, said);
  throw (said !== undefined && sending.explain?.(answer.status, refusal, said)) || refusal;
}

function naming(call: EndpointKey) {
  return (error: unknown): never => {
    if (error instanceof BackendFault) error.call ??= call;
    throw error;
  };
}

/** A call whose answer is not needed. Success may be empty, but a web page is never one. */
export function tell(context: Context, key: EndpointKey, sending: Sending = {}): Promise<unknown> {
  return send(context, key, sending)
    .then((text) => {
      const body = parseJson(text);
      if (body === undefined && text.includes('<')) throw notJson();
      if (!isRecord(body) || body.success !== false) return body;
      const refusal = foreignRefusal(422, body, undefined, new URL(context.options.url).hostname);
      throw sending.explain?.(422, refusal, body) ?? refusal;
    })
    .catch(naming(key));
}

/** A call whose answer is read. One that does not fit is a fault that names the field. */
export async function ask<Shape extends z.ZodType>(
  context: Context,
  key: EndpointKey,
  shape: Shape,
  sending?: Sending,
): Promise<z.output<Shape>> {
  const body = await tell(context, key, sending);
  if (body === undefined) return naming(key)(notJson());
  const { success, data, error } = shape.safeParse(body);
  if (success) return data;
  throw misfit(error, key);
}

/** For a `catch`: turns the named refusals into a value, and lets the rest through. */
export function insteadOf<Value>(codes: ErrorCode[], value: Value) {
  return (error: unknown): Value => {
    if (isApiError(error) && codes.includes(error.code)) return value;
    throw error;
  };
}
