import { type Endpoint, mayCall } from '@/lib/contract/endpoint';
import { ApiError, errorResponse, isApiError } from '@/lib/contract/errors';
import { JsonResponse } from '@/lib/contract/json-response';
import { matchEndpoint } from '@/lib/contract/match';
import type { Input } from '@/lib/contract/read-request';
import { readInput } from '@/lib/contract/read-request';
import { type EndpointKey, endpoints } from '@/lib/contract/table';
import { internalHeaders } from '@/lib/contract/transport';
import { operations } from './features';
import { findCaller, loginRequired } from './firm/credentials/logins';
import { recordCall } from './firm/trail/record-call';
import type { ContextFor, Services } from './platform/context';
import { describeFailure, refusalFor } from './platform/failures';
import { attemptOf } from './platform/repeats/attempt';
import { earlierWrite } from './platform/repeats/keys';
import { replay } from './platform/repeats/replay';

/** A repeat gets the earlier answer before any rule can refuse it, and so does the loser of two tries at once. */
async function answerOnce<Key extends EndpointKey>(context: ContextFor<Key>, key: Key, input: Input<Key>) {
  let earlier = await earlierWrite(context.db, context.attempt);
  if (earlier) return replay(context, earlier);
  try {
    const answer = await operations[key](context, input);
    await recordCall(context, key, input, answer);
    return answer;
  } catch (error) {
    earlier = isApiError(error) ? await earlierWrite(context.db, context.attempt) : undefined;
    if (earlier) return replay(context, earlier);
    throw error;
  }
}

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
  context.attempt = attemptOf(context, key, input);
  const answer = await answerOnce(context, key, input);
  return answer instanceof Response ? answer : new JsonResponse(JSON.stringify(answer));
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
