import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Transport } from '@/lib/contract/transport';
import { resetLinkFor } from './account/reset-links';
import { resetSecondFactorOf } from './account/second-factor/reset';
import { type NightlyOptions, nightlyBackup } from './backup/nightly';
import { type DemoOptions, seedDemo } from './demo/seed';
import { handleRequest } from './handle-request';
import type { ImportOptions } from './import/import-cases';
import type { ImportReport } from './import/report';
import { jobs } from './jobs';
import type { Services } from './platform/context';
import { createJobRunner } from './platform/jobs';
import { createMailer } from './platform/mail/mailer';
import { openCurrentStorage, type StorageOptions } from './platform/storage';
import { type Scrubbed, scrub } from './privacy/scrub/scrub';
import { newSetupToken } from './service/setup-token';

export interface BackendOptions extends StorageOptions {
  appUrl: string;
  timeZone: string;
  rateLimits: boolean;
  mail: { smtpUrl?: string; from?: string };
  fontsDir: string;
  /** Push services beyond the browsers' own. */
  pushOrigins?: string[];
  log: Logger;
  nightlyBackup?: NightlyOptions;
  now?: () => Date;
}

export interface Backend {
  fetch: Transport;
  /** Replaces the previous token. Null once a user exists. */
  newSetupToken(): Promise<string | null>;
  issueResetLink(email: string): Promise<string>;
  resetSecondFactor(email: string): Promise<void>;
  scrub(): Promise<Scrubbed>;
  /** Fills an empty database, and refuses one that holds a real business. */
  seedDemo(options: DemoOptions): Promise<'seeded' | 'already_seeded'>;
  importCases(file: string, options: ImportOptions): Promise<ImportReport>;
  /** Sends mail and cleans up in the background, until `close`. */
  startJobs(): void;
  /** One round of the same work. */
  runDueJobs(): Promise<void>;
  close(): Promise<void>;
}

export async function openBackend(options: BackendOptions): Promise<Backend> {
  const { dataDir, appUrl, timeZone, rateLimits, fontsDir, log, now = () => new Date() } = options;
  const storage = await openCurrentStorage(options);

  const services: Services = {
    ...storage,
    mailer: createMailer({ ...options.mail, appUrl, folder: join(dataDir, 'outbox') }),
    settings: { appUrl, timeZone, rateLimits, fontsDir, pushOrigins: options.pushOrigins ?? [] },
    log,
    now: () => now().getTime(),
    wakeJobs: () => runner.wake(),
  };
  const runner = createJobRunner(services, jobs);
  const runners = [runner];
  // In a line of its own, so that no mail waits for a backup.
  if (options.nightlyBackup) runners.push(createJobRunner(services, [nightlyBackup(options, options.nightlyBackup)]));

  return {
    fetch: (request) => handleRequest(services, request),
    newSetupToken: () => newSetupToken(services),
    issueResetLink: (email) => resetLinkFor(services, email),
    resetSecondFactor: (email) => resetSecondFactorOf(services, email),
    scrub: () => scrub(services),
    seedDemo: (demo) => seedDemo(services, demo),
    importCases: async (file, how) => (await import('./import/import-cases')).importCases(services, file, how),
    startJobs() {
      for (const { start } of runners) start();
    },
    async runDueJobs() {
      for (const { runDue } of runners) await runDue();
    },
    async close() {
      await Promise.all(runners.map(({ stop }) => stop()));
      await storage.db.destroy();
    },
  };
}
