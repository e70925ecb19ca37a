import type { Answer } from '@/lib/contract/calls';
import { loggedIn } from '@/lib/contract/endpoints/firm/account';
import { ApiError, errorResponse, isApiError } from '@/lib/contract/errors';
import { JsonResponse } from '@/lib/contract/json-response';
import { matchEndpoint } from '@/lib/contract/match';
import { runtime } from '@/lib/contract/runtime';
import { type EndpointKey, endpoints } from '@/lib/contract/table';
import { internalHeaders, PAGE_COUNT_HEADER } from '@/lib/contract/transport';
import { askBackend, type Caller, readAnswer, sendToBackend } from './ask-backend';
import { endedSessionCookie, readSession, sessionCookie } from './session';
import { ensureVisitor, readVisitor } from './visitor';

function isOwnOrigin(origin: string, host: string | null): boolean {
  if (!URL.canParse(origin)) return false;
  const url = new URL(origin);
  return url.origin === runtime().appUrl || url.host === host;
}

/** Stops another site from writing with a visitor's cookie. A program that sends no Origin has no such cookie. */
function checkOrigin({ method, headers }: Request): void {
  const origin = headers.get('origin');
  if (method === 'GET' || origin === null || isOwnOrigin(origin, headers.get('host'))) return;
  throw new ApiError('wrong_origin', 'This request came from another site');
}

const PASSED_BACK = ['content-type', 'content-length', 'content-disposition', 'retry-after', PAGE_COUNT_HEADER];

function relay(answer: Response, setCookie?: string): Response {
  if (answer instanceof JsonResponse && !setCookie) return answer;
  const headers = new Headers({ 'cache-control': 'no-store' });
  for (const name of PASSED_BACK) {
    const value = answer.headers.get(name);
    if (value) headers.set(name, value);
  }
  if (setCookie) headers.set('set-cookie', setCookie);
  return new Response(answer.body, { status: answer.status, headers });
}

/** Moves the token from a login's answer into the cookie. */
async function startSession(answer: Response, caller: Caller): Promise<Response> {
  const { token, ...rest } = (await readAnswer<Answer<'POST /login'>>(answer)).data;
  if (!token) return relay(Response.json({ data: rest }));
  const proof = await sendToBackend('GET', '/me', { ...caller, session: { token } });
  // Passed on, this would only reload the login page, without a word.
  if (proof.status === 401) throw new ApiError('bad_backend', 'The login was not accepted. Please try again.');
  const me = await readAnswer<Answer<'GET /me'>>(proof);
  return relay(Response.json({ data: rest }), await sessionCookie({ token, role: me.data.roles[0] }));
}

/** By that cookie an applicant opens their own uploads, and asks what became of a write. */
const GIVE_VISITOR_COOKIE: EndpointKey[] = ['POST /loans/upload-document', 'POST /tracking/{token}/pass'];

async function forward(request: Request): Promise<Response> {
  const { headers, method } = request;
  const { pathname, search } = new URL(request.url);
  const path = pathname.slice('/api'.length);
  const { key } = matchEndpoint(method === 'HEAD' ? 'GET' : method, path);
  checkOrigin(request);

  const session = await readSession(headers);
  const newcomer = GIVE_VISITOR_COOKIE.includes(key) ? ensureVisitor(headers) : undefined;
  const visitor = newcomer?.visitor ?? readVisitor(headers);
  const caller = { headers, session, visitor, startedAt: Date.now() };
  // Asking for the body makes the server build the whole request, which a read can do without.
  const body = method === 'GET' ? null : request.body;
  const answer = await askBackend(key, path.replace(/\/$/, '') + search, caller, body);

  if (endpoints[key].answer === loggedIn) return startSession(answer, caller);
  // Only the cookie holds the token, so clearing it signs out even while the backend is down.
  if (key === 'POST /logout') return relay(Response.json({ data: null }), endedSessionCookie());
  return relay(answer, answer.status === 401 ? endedSessionCookie() : newcomer?.setCookie);
}

/** Answers `/api/*`: only the table's calls pass, and the cookie becomes a bearer token. */
export async function proxy(request: Request): Promise<Response> {
  try {
    return await forward(request);
  } catch (error) {
    if (isApiError(error)) return errorResponse(error);
    runtime().log.error({ err: error, requestId: request.headers.get(internalHeaders.requestId) }, 'proxy failed');
    return errorResponse(new ApiError('internal', 'Something went wrong'));
  }
}
