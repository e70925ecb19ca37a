import { type Endpoint, mayCall } from '@/lib/contract/endpoint';
import { ApiError, errorResponse, isApiError } from '@/lib/contract/errors';
import { matchEndpoint } from '@/lib/contract/match';
import { readInput } from '@/lib/contract/read-request';
import { type EndpointKey, endpoints } from '@/lib/contract/table';
import { internalHeaders } from '@/lib/contract/transport';
import { operations } from './features';
import { findCaller, loginRequired } from './firm/credentials/logins';
import { recordCall } from './firm/trail/record-call';
import type { ContextFor, Services } from './platform/context';
import { describeFailure, refusalFor } from './platform/failures';

async function run<Key extends EndpointKey>(
  services: Services,
  request: Request,
  key: Key,
  params: Record<string, string>,
): Promise<Response> {
  const endpoint: Endpoint = endpoints[key];
  const caller = await findCaller(services, request, key);
  if (!mayCall(endpoint, caller?.role)) {
    throw caller ? new ApiError('forbidden', 'You are not allowed to do this') : loginRequired();
  }
  // The check above is what gives a staff operation its caller.
  const context = { ...services, request, caller } as ContextFor<Key>;
  const input = await readInput(key, params, request);
  const answer = await operations[key](context, input);
  await recordCall(context, key, input, answer);
  return answer instanceof Response ? answer : Response.json(answer, { headers: { 'cache-control': 'no-store' } });
}

/** The one way in, and the one place where an error becomes an HTTP answer. */
export async function handleRequest(services: Services, request: Request): Promise<Response> {
  let endpoint: EndpointKey | undefined;
  try {
    const { key, params } = matchEndpoint(request.method, new URL(request.url).pathname);
    endpoint = key;
    return await run(services, request, key, params);
  } catch (error) {
    if (isApiError(error)) return errorResponse(error);
    const requestId = request.headers.get(internalHeaders.requestId);
    services.log.error({ requestId, endpoint, failure: describeFailure(error) }, 'request failed');
    return errorResponse(refusalFor(error));
  }
}
