import type { Logger } from 'pino';
import { provideRuntime } from '@/lib/contract/runtime';
import type { ServedBackend } from '../open-backend';
import { sessionSecret } from '../settings/session-secret';
import type { Settings } from '../settings/settings';
import { stopOnSignal } from '../shut-down';
import { startHttpServer } from './http-server';

export async function serve(settings: Settings, backend: ServedBackend, log: Logger, dev = false): Promise<void> {
  const { appUrl, timeZone } = settings;
  provideRuntime({ appUrl, timeZone, sessionSecret: sessionSecret(settings), backend: backend.fetch, log });
  const server = await startHttpServer(settings, log, dev);
  backend.startJobs();
  stopOnSignal(server, backend, log);
}
