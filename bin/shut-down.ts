import type { Server } from 'node:http';
import type { Logger } from 'pino';
import type { ServedBackend } from './open-backend';

const REQUEST_GRACE_MS = 10_000;
/** Within the 30 seconds that the systemd unit and the Docker example wait. Whatever is cut off is safe to cut off. */
const TIME_LIMIT_MS = 25_000;
const IDLE_SWEEP_MS = 50;

/** On SIGTERM or SIGINT: takes no new connection, finishes the requests and the tasks under way, and closes the data. */
export function stopOnSignal(server: Server, backend: ServedBackend, log: Logger): void {
  let stopping = false;

  function stop(signal: string) {
    // Ctrl-C arrives twice under npm, which passes on what the terminal has already sent.
    if (stopping) return;
    stopping = true;
    log.info({ signal }, 'stopping');
    server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'));
    // A connection that was busy at the signal would otherwise be kept alive after its answer.
    setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
    setTimeout(() => server.closeAllConnections(), REQUEST_GRACE_MS);
    setTimeout(() => {
      log.warn('stopped without waiting any longer');
      process.exit(1);
    }, TIME_LIMIT_MS);
    server.close(() => backend.close().finally(() => process.exit(0)));
  }

  process.on('SIGINT', stop).on('SIGTERM', stop);
}
