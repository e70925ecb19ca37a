import type { Logger } from 'pino';
import type { Transport } from './transport';

/** What the server hands to the pages, handlers and middleware. */
export interface Runtime {
  appUrl: string;
  timeZone: string;
  sessionSecret: string;
  backend: Transport;
  log: Logger;
  /** Aborted when the client of that request has gone. A page has no other way to learn of it. */
  signalOf(requestId: string | null): AbortSignal | undefined;
}

// Next gives each of its bundles a copy of this module, so a module variable would not be shared.
const shared = globalThis as { loanPortalRuntime?: Runtime };

export function provideRuntime(provided: Runtime): void {
  shared.loanPortalRuntime = provided;
}

export function runtime(): Runtime {
  if (!shared.loanPortalRuntime) throw new Error('Start the portal with `npm start`, not with the next command.');
  return shared.loanPortalRuntime;
}
