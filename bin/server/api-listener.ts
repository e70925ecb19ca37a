import type { RequestListener } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { JsonResponse } from '@/lib/contract/json-response';
import type { Transport } from '@/lib/contract/transport';

// Hono's own clean-up would cut a refused upload off after half a second. `drainAfterAnswer` takes its place.
const OPTIONS = { overrideGlobalObjects: false, autoCleanupIncoming: false };

/** Lets a function from request to response answer Node's requests. */
export function apiListener(answer: Transport): RequestListener {
  return getRequestListener(async (request, bindings) => {
    const response = await answer(request);
    if (!(response instanceof JsonResponse)) return response;
    const { outgoing } = bindings as HttpBindings;
    outgoing.setHeaders(response.headers).end(response.source);
    return RESPONSE_ALREADY_SENT;
  }, OPTIONS);
}
