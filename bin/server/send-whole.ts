import type { IncomingMessage, ServerResponse } from 'node:http';
import { compressQuickly, encodingFor } from './encodings';
import type { AddStyles } from './first-visit-styles';

const COMPRESSIBLE = /^text\/|javascript|json|svg/;
const WORTH_COMPRESSING_BYTES = 1024;

/**
 * Next writes a page in many pieces, and would compress and send each by itself. No page streams, since each waits for
 * its data, so the pieces are gathered and go out as one.
 */
export function sendWhole({ headers }: IncomingMessage, response: ServerResponse, addStyles: AddStyles): void {
  const pieces: Uint8Array[] = [];
  const send = response.end.bind(response);
  let isEnded = false;

  function write(piece?: string | Uint8Array) {
    if (piece) pieces.push(typeof piece === 'string' ? Buffer.from(piece) : piece);
    return true;
  }

  function end(piece?: string | Uint8Array) {
    if (isEnded) return response;
    isEnded = true;
    write(piece);
    const gathered = Buffer.concat(pieces);
    const type = String(response.getHeader('content-type'));
    if (response.headersSent || gathered.length < WORTH_COMPRESSING_BYTES || !COMPRESSIBLE.test(type)) {
      return send(gathered);
    }

    const body = type.startsWith('text/html') ? addStyles(gathered, headers.cookie) : gathered;
    const encoding = encodingFor(headers);
    response.appendHeader('vary', 'accept-encoding');
    response.removeHeader('content-length');
    if (!encoding) return send(body);

    // At once, because Next goes on to the next route until it sees that the headers are out.
    response.writeHead(response.statusCode, { 'content-encoding': encoding });
    compressQuickly(body, encoding).then(send, (error) => response.destroy(error));
    return response;
  }

  Object.assign(response, { flushHeaders() {}, write, end });
}
