import { join } from 'node:path';
import type { Logger } from 'pino';
import type { BackgroundReport } from '@/lib/contract/endpoints/admin/background';
import type { Transport } from '@/lib/contract/transport';
import { confirmClock } from './admin/background/feature';
import { reportOnBackground } from './admin/background/report';
import type { NightlyOptions } from './admin/backup/nightly';
import { type DemoOptions, seedDemo } from './admin/demo/seed';
import type { ImportOptions } from './admin/import/import-cases';
import type { ImportReport } from './admin/import/report';
import { type Scrubbed, scrub } from './admin/privacy/scrub/scrub';
import { features } from './features';
import { resetLinkFor } from './firm/credentials/reset-links';
import { resetSecondFactorOf } from './firm/second-factor/reset';
import { newSetupToken } from './firm/set-up/set-up';
import { handleRequest } from './handle-request';
import { migrations } from './migrations/list';
import type { Services, Settings } from './platform/context';
import { appliedMigrations } from './platform/database/upgrade';
import { createMailer } from './platform/mail/mailer';
import { openCurrentStorage, openExistingStorage, type StorageOptions } from './platform/storage';
import { createRunner, waking } from './platform/tasks/runner';
import { enabledTasks } from './platform/tasks/task';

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
  /** Gives the time that the clock had leapt from, if it had. */
  confirmClock(): Promise<number | undefined>;
  /** Sends mail and cleans up in the background, until `close`. */
  startTasks(): void;
  /** The same work, until nothing is due. */
  runDueTasks(): Promise<void>;
  close(): Promise<void>;
}

function settingsFrom(options: BackendOptions): Settings {
  const { appUrl, timeZone, rateLimits, fontsDir, pushOrigins = [], nightlyBackup } = options;
  return {
    appUrl,
    timeZone,
    rateLimits,
    fontsDir,
    pushOrigins,
    nightlyBackup: nightlyBackup && { ...nightlyBackup, storage: options },
  };
}

/** Without migrating, since a portal may be serving the data. Undefined where there is no queue yet. */
export async function inspectBackground(options: BackendOptions): Promise<BackgroundReport | undefined> {
  const storage = await openExistingStorage(options);
  if (!storage) return undefined;
  try {
    if (!(await appliedMigrations(storage.db)).includes('010-tasks')) return undefined;
    return await reportOnBackground(
      storage.db,
      enabledTasks({ features, settings: settingsFrom(options) }),
      Date.now(),
    );
  } finally {
    await storage.db.destroy();
  }
}

export async function openBackend(options: BackendOptions): Promise<Backend> {
  const { dataDir, appUrl, log, now = () => new Date() } = options;
  const storage = await openCurrentStorage(options, migrations);

  const services: Services = {
    ...storage,
    transact: waking(storage, () => runner.wake()),
    mailer: createMailer({ ...options.mail, appUrl, folder: join(dataDir, 'outbox') }),
    settings: settingsFrom(options),
    features,
    log,
    now: () => now().getTime(),
  };
  const runner = createRunner(services, enabledTasks(services));

  return {
    fetch: (request) => handleRequest(services, request),
    newSetupToken: () => newSetupToken(services),
    issueResetLink: (email) => resetLinkFor(services, email),
    resetSecondFactor: (email) => resetSecondFactorOf(services, email),
    scrub: () => scrub(services),
    seedDemo: (demo) => seedDemo(services, demo),
    importCases: async (file, how) => (await import('./admin/import/import-cases')).importCases(services, file, how),
    confirmClock: () => confirmClock(services),
    startTasks: runner.start,
    runDueTasks: runner.runDue,
    async close() {
      await runner.stop();
      await storage.db.destroy();
    },
  };
}
