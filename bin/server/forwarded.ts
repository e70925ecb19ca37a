import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { internalHeaders } from '@/lib/contract/transport';

// The last three because Next answers 500 when a static file fails a range or a precondition. A server may ignore them.
const DROPPED = /^(x-forwarded-.*|forwarded|x-page-path|range|if-match|if-unmodified-since)$/;

/** Each trusted proxy appends one entry. Whatever stands before theirs, the client wrote. */
function trustedEntry(header: string | string[] | undefined, trustedProxies: number): string | undefined {
  if (!header || trustedProxies === 0) return undefined;
  const entries = String(header).split(',');
  return entries[Math.max(entries.length - trustedProxies, 0)]?.trim();
}

/** Overwrites every header that the layers below believe. Returns the request's new id. */
export function vouchForHeaders(headers: IncomingHttpHeaders, socketAddress: string, trustedProxies: number): string {
  const forwardedFor = trustedEntry(headers['x-forwarded-for'], trustedProxies)?.replace(/^([\d.]+):\d+$/, '$1');
  const address = (forwardedFor && isIP(forwardedFor) ? forwardedFor : socketAddress).replace(/^::ffff:(?=\d+\.)/, '');
  const host = trustedEntry(headers['x-forwarded-host'], trustedProxies) ?? headers.host;
  const protocol = trustedEntry(headers['x-forwarded-proto'], trustedProxies) === 'https' ? 'https' : 'http';

  for (const name of Object.keys(headers)) {
    if (DROPPED.test(name)) delete headers[name];
  }
  const requestId = randomUUID();
  Object.assign(headers, {
    host,
    'x-forwarded-proto': protocol,
    [internalHeaders.clientAddress]: address,
    [internalHeaders.requestId]: requestId,
  });
  return requestId;
}
