import { answersWithFile, type Endpoint, onlyReads } from '@/lib/contract/endpoint';
import { type ApiError, errorFromBody, errorStatuses } from '@/lib/contract/errors';
import { endpoints } from '@/lib/contract/table';
import { gatewayHeaders, internalHeaders, PAGE_COUNT_HEADER } from '@/lib/contract/transport';
import { parseJson } from '../read-bytes';
import { callerHeaders, type Speaker } from './call';
import { notJson } from './faults';
import { exchange, type Incoming, readText, succeeded } from './http';
import type { RemoteOptions } from './options';
import { foreignRefusal } from './refusals';

const PASSED_ON = ['authorization', 'content-type', 'content-length', 'idempotency-key', internalHeaders.visitor];
const FILE_HEADERS = ['content-type', 'content-length', 'content-disposition', PAGE_COUNT_HEADER] as const;

export function isOwnRefusal(body: unknown): boolean {
  return Object.hasOwn(errorStatuses, String((body as { code?: unknown } | undefined)?.code));
}

function refusalOf({ status, headers }: Incoming, body: unknown, url: URL): ApiError {
  const retryAfter = headers['retry-after'];
  return isOwnRefusal(body) ? errorFromBody(body, retryAfter) : foreignRefusal(status, body, retryAfter, url.hostname);
}

/** Another installation speaks the contract, so calls and answers pass unchanged. */
export function speakToOwnBackend(options: RemoteOptions): Speaker {
  return async ({ request, key, deadline, stall }) => {
    const endpoint: Endpoint = endpoints[key];
    const { pathname, search } = new URL(request.url);
    const url = new URL(options.url + pathname + search);
    const headers: Record<string, string> = { ...callerHeaders(request), [gatewayHeaders.portalLinks]: '1' };
    for (const name of PASSED_ON) {
      const value = request.headers.get(name);
      if (value) headers[name] = value;
    }

    // A write is seen through, whatever becomes of its sender.
    const signal = onlyReads(endpoint) ? request.signal : undefined;
    const answer = await exchange({
      method: request.method,
      url,
      headers,
      body: request.body,
      deadline,
      stall,
      signal,
    });
    if (succeeded(answer) && answersWithFile(endpoint.answer) && answer.headers['content-disposition']) {
      const given = FILE_HEADERS.filter((name) => answer.headers[name]);
      return new Response(answer.body, {
        headers: given.map((name): [string, string] => [name, `${answer.headers[name]}`]),
      });
    }
    const body = parseJson(await readText(answer));
    if (!succeeded(answer)) throw refusalOf(answer, body, url);
    if (!body || answersWithFile(endpoint.answer)) throw notJson();
    return Response.json(body);
  };
}
