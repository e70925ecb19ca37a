import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { internalHeaders } from '@/lib/contract/transport';
import { bearerApi } from '@/lib/gateway/bearer-api';
import { proxy } from '@/lib/gateway/proxy';
import { CommandError } from '../command-error';
import { packageRoot } from '../package-root';
import type { Settings } from '../settings/settings';
import { apiListener } from './api-listener';
import { watchForDeparture } from './departures';
import { vouchForHeaders } from './forwarded';
import { addressOfPage, refusalFor } from './malformed';
import { pageListener } from './page-listener';
import { logWhenDone } from './request-log';
import { securityHeaders } from './security-headers';
import { drainAfterAnswer } from './unread-body';

// Longer than a reverse proxy's usual 60 s, so that it never reuses a connection that we are closing.
const KEEP_ALIVE_MS = 65_000;
// A full-size upload over a weak mobile signal takes longer than Node's five minutes.
const REQUEST_TIMEOUT_MS = 20 * 60_000;

async function listen(server: Server, { host, port }: Settings): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new CommandError(`PORT ${port} is in use. Stop what is using it, or set another PORT.`);
    throw new CommandError(`Cannot listen on HOST ${host} and PORT ${port} (${code}). Please check both settings.`);
  }
}

/** Our own server in front of Next, because only here is the client's real address known. */
export async function startHttpServer(settings: Settings, log: Logger, dev: boolean): Promise<Server> {
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: dev ? 'development' : 'production' });
  const { default: next } = await import('next');
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_TIMEOUT_MS });
  const pages = next({ dir: packageRoot, dev, webpack: true, httpServer: server, port: settings.port });
  await pages.prepare();

  const handleWithNext = pages.getRequestHandler();
  const handleBearerApi = apiListener(bearerApi(settings.backendApi));
  // The route handler's own function. Reaching it through Next's router would take longer than most calls do.
  const handleApi = dev ? handleWithNext : apiListener(proxy);
  const handlePage = dev ? handleWithNext : pageListener(handleWithNext, join(packageRoot, '.next/static'));
  const standardHeaders = securityHeaders(settings.appUrl);

  server.on('request', (request, response) => {
    const requestId = vouchForHeaders(request.headers, request.socket.remoteAddress ?? '', settings.trustedProxies);
    // The API's listeners read the raw list, where a client's own word on its address would still stand.
    request.rawHeaders = Object.entries(request.headers).flatMap(([name, value]) =>
      value === undefined ? [] : [name, String(value)],
    );
    response.setHeaders(standardHeaders).setHeader(internalHeaders.requestId, requestId);
    logWhenDone(request, response, requestId, log);
    watchForDeparture(requestId, response);
    drainAfterAnswer(request, response);

    request.url = addressOfPage(request);
    const refusal = refusalFor(request, dev);
    if (refusal && request.method === 'POST' && request.headers.accept?.startsWith('text/html')) {
      // A form that was submitted before its script arrived: 204 leaves the page, and what was typed, as it is.
      response.writeHead(204).end();
    } else if (refusal) {
      response.writeHead(refusal.status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
      response.end(JSON.stringify({ message: refusal.message, code: refusal.code }));
    } else if (request.url?.startsWith('/api/')) {
      handleApi(request, response);
    } else if (request.url?.startsWith('/backend/')) {
      handleBearerApi(request, response);
    } else {
      handlePage(request, response);
    }
  });
  await listen(server, settings);
  return server;
}
