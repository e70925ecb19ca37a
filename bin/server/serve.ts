import type { Logger } from 'pino';
import { clearPasswordWarning } from '@/lib/backend/platform/mail/smtp-tls';
import { provideRuntime } from '@/lib/contract/runtime';
import type { ServedBackend } from '../open-backend';
import { sessionSecret } from '../settings/session-secret';
import type { Settings } from '../settings/settings';
import { stopOnSignal } from '../shut-down';
import { signalOf } from './departures';
import { startHttpServer } from './http-server';
import { keepMemoryLean } from './lean-memory';

export async function serve(settings: Settings, backend: ServedBackend, log: Logger, dev = false): Promise<void> {
  await keepMemoryLean();
  const { appUrl, timeZone } = settings;
  provideRuntime({ appUrl, timeZone, sessionSecret: sessionSecret(settings), backend: backend.fetch, log, signalOf });
  const server = await startHttpServer(settings, log, dev);
  const warning = !settings.existingBackend && clearPasswordWarning(settings.mail.smtpUrl);
  if (warning) log.warn(`SMTP_URL ${warning}`);
  backend.startTasks();
  stopOnSignal(server, backend, log);
}
