import { parseJson } from '../../read-bytes';
import { BackendFault, faultOfStatus } from '../../remote/faults';
import { exchange, type Incoming, readText, succeeded } from '../../remote/http';
import { backendHeaders, refusalOf } from '../client';
import type { Context } from '../context';

const MAX_REDIRECTS = 3;

function allowedUrl({ options }: Context, address: string, base: string | URL): URL {
  const url = URL.canParse(address, base) ? new URL(address, base) : undefined;
  const origins = [new URL(options.url).origin, ...options.fileOrigins];
  if (url && /^https?:$/.test(url.protocol) && origins.includes(url.origin) && !url.username) return url;
  throw new BackendFault(
    'bad_backend',
    `names a file at ${url?.origin ?? 'no valid address'}, which is not in LOAN_API_FILE_ORIGINS`,
    undefined,
    'This file is kept where the portal may not read it. Please tell your administrator.',
  );
}

/** Fetches from the backend or a listed origin, and from nowhere else, also after a redirect. */
export async function fetchFile(context: Context, address: string): Promise<Incoming> {
  const backend = new URL(context.options.url).origin;
  let url = allowedUrl(context, address, backend);
  for (let redirects = 0; ; redirects++) {
    const isBackend = url.origin === backend;
    const headers = isBackend ? backendHeaders(context) : { 'user-agent': 'loan-portal' };
    const answer = await exchange({ method: 'GET', url, headers, stall: context.stall });
    if (succeeded(answer)) return answer;

    const text = await readText(answer);
    const { location } = answer.headers;
    if (location && answer.status < 400 && redirects < MAX_REDIRECTS) url = allowedUrl(context, location, url);
    else if (answer.status === 404 && context.key === 'GET /documents/{id}') throw refusalOf(context, answer, {});
    else throw isBackend ? refusalOf(context, answer, parseJson(text)) : faultOfStatus(answer.status);
  }
}

export const isWebPage = ({ headers }: Incoming) => /^text\/html\b/i.test(headers['content-type'] ?? '');
