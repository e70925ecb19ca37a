import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Logger } from 'pino';

const WORD_OR_ID = /^([a-z-]{0,20}|toExcel|\d{1,8})$/;

/** Queries hold names and ICs, and some paths hold tokens, so only plain words and short ids are kept. */
export function loggablePath(url: string): string {
  const [path = ''] = url.split('?');
  return path
    .split('/', 8)
    .map((segment) => (WORD_OR_ID.test(segment) ? segment : '*'))
    .join('/');
}

export function logWhenDone(request: IncomingMessage, response: ServerResponse, requestId: string, log: Logger): void {
  const { method, url = '' } = request;
  if (url.startsWith('/_next/')) return;
  const started = performance.now();
  response.once('close', () => {
    const ms = Math.round(performance.now() - started);
    log.info({ requestId, method, path: loggablePath(url), status: response.statusCode, ms }, 'request');
  });
}
