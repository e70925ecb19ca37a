import { join } from 'node:path';
import type { Logger } from 'pino';
import type { BackgroundReport } from '@/lib/contract/endpoints/admin/background';
import type { Transport } from '@/lib/contract/transport';
import { confirmClock } from './admin/background/feature';
import { reportOnBackground } from './admin/background/report';
import type { NightlyOptions } from './admin/backup/nightly';
import type { DemoOptions } from './admin/demo/seed';
import { backupsUnderKeys, reportOnProtection } from './admin/encryption/report';
import { rotateKey } from './admin/encryption/rotate';
import { takeUpKey } from './admin/encryption/task';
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
import type { Db } from './platform/database/database';
import { appliedMigrations } from './platform/database/upgrade';
import { ENCRYPTION_MIGRATION, keyIdInUse } from './platform/encryption/state';
import { type MasterKey, masterKeyOf, openVault } from './platform/encryption/vault';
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
  backupRecipients?: string[];
  /** For a command. The portal beside it may be running without a key that has just been set. */
  leavesNewKeyUnused?: boolean;
  now?: () => Date;
}

export interface Backend {
  fetch: Transport;
  /** Replaces the previous token. Null once a user exists. */
  newSetupToken(): Promise<string | null>;
  issueResetLink(email: string): Promise<string>;
  resetSecondFactor(email: string): Promise<void>;
  scrub(): Promise<Scrubbed>;
  /** Only while no portal runs. Close this one afterwards. */
  rotateKey(key: MasterKey): Promise<void>;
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
  const { appUrl, timeZone, rateLimits, fontsDir, pushOrigins = [], backupRecipients = [], nightlyBackup } = options;
  return {
    appUrl,
    timeZone,
    rateLimits,
    fontsDir,
    pushOrigins,
    backupRecipients,
    hasBucket: options.s3 !== undefined,
    nightlyBackup: nightlyBackup && { ...nightlyBackup, storage: options },
  };
}

/** Without migrating, since a portal may be serving the data. Undefined where the data lacks the `migration`. */
async function inspect<Result>(options: BackendOptions, migration: string, read: (db: Db) => Promise<Result>) {
  const storage = await openExistingStorage(options);
  if (!storage) return undefined;
  try {
    return (await appliedMigrations(storage.db)).includes(migration) ? await read(storage.db) : undefined;
  } finally {
    await storage.db.destroy();
  }
}

export function inspectBackground(options: BackendOptions): Promise<BackgroundReport | undefined> {
  const tasks = enabledTasks({ features, settings: settingsFrom(options) });
  return inspect(options, '010-tasks', (db) => reportOnBackground(db, tasks, Date.now()));
}

export function inspectEncryption(options: BackendOptions) {
  return inspect(options, ENCRYPTION_MIGRATION, async (db) => ({
    ...(await reportOnProtection({ db, settings: settingsFrom(options) })),
    backupsUnderKeys: await backupsUnderKeys(db),
  }));
}

/** Whether a start with a key would change how a business's data is stored. */
export async function isWithoutKey(options: BackendOptions): Promise<boolean> {
  const hasBusiness = (db: Db) => db.selectFrom('business').select('id').executeTakeFirst();
  return Boolean(await inspect(options, '001-team', async (db) => !(await keyIdInUse(db)) && hasBusiness(db)));
}

export async function openBackend(options: BackendOptions): Promise<Backend> {
  const { dataDir, appUrl, log, now = () => new Date() } = options;
  const storage = await openCurrentStorage(options, migrations);

  const key = options.leavesNewKeyUnused ? undefined : masterKeyOf(options.encryptionKey);

  const services: Services = {
    ...storage,
    ...(key && { vault: openVault(key) }),
    transact: waking(storage, () => runner.wake()),
    mailer: createMailer({ ...options.mail, appUrl, folder: join(dataDir, 'outbox') }),
    settings: settingsFrom(options),
    features,
    log,
    now: () => now().getTime(),
  };
  const runner = createRunner(services, enabledTasks(services));
  if (key) await takeUpKey(services, key);

  return {
    fetch: (request) => handleRequest(services, request),
    newSetupToken: () => newSetupToken(services),
    issueResetLink: (email) => resetLinkFor(services, email),
    resetSecondFactor: (email) => resetSecondFactorOf(services, email),
    scrub: () => scrub(services),
    rotateKey: (next) => rotateKey(services, next),
    seedDemo: async (demo) => (await import('./admin/demo/seed')).seedDemo(services, demo),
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
