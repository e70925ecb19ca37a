import type { ServerResponse } from 'node:http';

const underWay = new Map<string, AbortController>();

/** Aborts the request's signal if its client leaves before the answer is whole, or asked for the headers alone. */
export function watchForDeparture(requestId: string, response: ServerResponse): void {
  const departure = new AbortController();
  underWay.set(requestId, departure);
  response.once('close', () => {
    underWay.delete(requestId);
    if (!response.writableFinished || response.req.method === 'HEAD') departure.abort();
  });
}

/** A request that is no longer under way has lost its client. */
export function signalOf(requestId: string | null): AbortSignal | undefined {
  return requestId ? (underWay.get(requestId)?.signal ?? AbortSignal.abort()) : undefined;
}
