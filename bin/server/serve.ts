import type { Server } from 'node:http';
import type { Logger } from 'pino';
import { provideRuntime } from '@/lib/contract/runtime';
import type { ServedBackend } from '../open-backend';
import { sessionSecret } from '../settings/session-secret';
import type { Settings } from '../settings/settings';
import { startHttpServer } from './http-server';

const SHUTDOWN_GRACE_MS = 10_000;

function stopOnSignal(server: Server, backend: ServedBackend): void {
  const stop = () => {
    setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    server.close(() => backend.close().finally(() => process.exit(0)));
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
}

export async function serve(settings: Settings, backend: ServedBackend, log: Logger, dev = false): Promise<void> {
  const { appUrl, timeZone } = settings;
  provideRuntime({ appUrl, timeZone, sessionSecret: sessionSecret(settings), backend: backend.fetch, log });
  const server = await startHttpServer(settings, log, dev);
  backend.startJobs();
  stopOnSignal(server, backend);
}
