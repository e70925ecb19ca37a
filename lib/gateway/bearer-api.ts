import { ApiError, errorResponse } from '@/lib/contract/errors';
import { runtime } from '@/lib/contract/runtime';
import type { Transport } from '@/lib/contract/transport';
import { gatewayHeaders, internalHeaders } from '@/lib/contract/transport';
import { documentTypes } from '@/lib/domain/documents';
import { limits } from '@/lib/domain/limits';
import { parseJson, readAtMost } from './read-bytes';

const PREFIX = '/backend';

const LINK_FIELDS = new Set<string>(['url', 'next_page_url', 'next', ...documentTypes]);

const isJson = ({ headers }: Request | Response) => /^application\/json\b/i.test(headers.get('content-type') ?? '');

/** Changes how links begin, in the fields that hold links and never in what people wrote. */
function relink(json: string, from: RegExp, to: string): string {
  const move = (link: unknown) => (typeof link === 'string' ? link.replace(from, () => to) : link);
  return JSON.stringify(JSON.parse(json), (name, value) => {
    if (!LINK_FIELDS.has(name)) return value;
    return Array.isArray(value) ? value.map(move) : move(value);
  });
}

async function withPortalLinks({ body }: Request): Promise<string> {
  const bytes = await readAtMost(body, limits.jsonBodyBytes).catch(() => {
    throw new ApiError('malformed', 'The request was cut off');
  });
  if (!bytes) throw new ApiError('too_large', 'The request is larger than the limit of 256 kB');
  const text = new TextDecoder().decode(bytes);
  try {
    return parseJson(text) ? relink(text, /^https?:\/\/[^/]+\/backend\//, '/api/') : text;
  } catch {
    throw new ApiError('malformed', 'The body is nested too deeply');
  }
}

async function answer(request: Request): Promise<Response> {
  const { host, pathname, search } = new URL(request.url);
  const keepsLinks = request.headers.has(gatewayHeaders.portalLinks);
  const method = request.method === 'HEAD' ? 'GET' : request.method;
  const body = !keepsLinks && method !== 'GET' && isJson(request) ? await withPortalLinks(request) : request.body;
  const signal = runtime().signalOf(request.headers.get(internalHeaders.requestId));
  const init = { method, headers: request.headers, body, signal, duplex: 'half' };
  const response = await runtime().backend(
    new Request(`http://backend${pathname.slice(PREFIX.length)}${search}`, init),
  );
  if (keepsLinks || !response.ok || !isJson(response)) return response;

  // The backend's links lead to /api, which wants a cookie. A bearer client gets links that take its token.
  const base = `${request.headers.get('x-forwarded-proto')}://${host}${PREFIX}/`;
  return new Response(relink(await response.text(), /^\/api\//, base), response);
}

/** Answers `/backend/*`: the built-in backend as it is, for another installation or any client with a token. */
export function bearerApi(enabled: boolean): Transport {
  return async (request) => {
    if (!enabled || !new URL(request.url).pathname.startsWith(`${PREFIX}/`)) {
      return errorResponse(new ApiError('not_found', 'There is no such call'));
    }
    return answer(request).catch((error) => {
      if (error instanceof ApiError) return errorResponse(error);
      throw error;
    });
  };
}
