import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { encodingFor } from './encodings';

type TryToServe = (request: IncomingMessage, response: ServerResponse) => boolean;

/** The build writes a brotli copy of each script and style sheet, a sixth smaller than gzip would make it. */
export function brotliAssets(staticDir: string): TryToServe {
  const assets = new Map<string, Buffer>();
  for (const file of readdirSync(staticDir, { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.br')) continue;
    assets.set(
      encodeURI(`/_next/static/${file.slice(0, -3).replaceAll(sep, '/')}`),
      readFileSync(join(staticDir, file)),
    );
  }

  return ({ method, url = '', headers }, response) => {
    const body = assets.get(url);
    if (!body || method !== 'GET' || encodingFor(headers) !== 'br') return false;
    response.writeHead(200, {
      'content-type': `${url.endsWith('.css') ? 'text/css' : 'application/javascript'}; charset=utf-8`,
      'content-encoding': 'br',
      'content-length': body.length,
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'accept-encoding',
    });
    response.end(body);
    return true;
  };
}
