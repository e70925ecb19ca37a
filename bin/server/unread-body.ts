import type { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';

/** Room for a file several times too large, and no more of the server's time than a slow upload gets anyway. */
const DRAIN_LIMITS = { bytes: 64 * 1024 * 1024, totalMs: 60_000, silenceMs: 10_000 };

type DrainLimits = typeof DRAIN_LIMITS;

/** Resolves once the body has ended. Past a limit the connection is cut instead. */
function discardRest(request: IncomingMessage, { bytes, totalMs, silenceMs }: DrainLimits): Promise<void> {
  const { socket } = request;
  const cut = () => socket.destroy();
  const deadline = setTimeout(cut, totalMs);
  const silence = setTimeout(cut, silenceMs);
  let discarded = 0;

  // Whoever began to read has stopped, and would pause the stream again.
  request.removeAllListeners('data').on('data', (chunk: Buffer) => {
    discarded += chunk.length;
    if (discarded > bytes) cut();
    else silence.refresh();
  });
  return new Promise((resolve) => {
    function finish() {
      clearTimeout(deadline);
      clearTimeout(silence);
      socket.off('close', finish);
      resolve();
    }
    socket.once('close', finish);
    request.once('end', finish).resume();
  });
}

/**
 * A refusal goes out at once, but many clients read nothing until they have sent everything. Closing on them would
 * reset the connection and lose the answer, so the rest of the body is read and thrown away first.
 */
export function drainAfterAnswer(request: IncomingMessage, response: ServerResponse, limits = DRAIN_LIMITS): void {
  // Ahead of Node's own listener, which calls `destroySoon` on a connection that is not kept alive.
  response.prependOnceListener('finish', () => {
    const { socket } = request;
    if (request.complete || socket.destroyed) return;
    const drained = discardRest(request, limits);
    socket.destroySoon = () => void drained.then(() => Socket.prototype.destroySoon.call(socket));
  });
}
