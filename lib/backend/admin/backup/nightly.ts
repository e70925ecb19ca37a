import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { businessDay } from '@/lib/domain/business-time';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { HOUR, MINUTE } from '../../platform/durations';
import { masterKeyOf } from '../../platform/encryption/vault';
import { type StorageOptions, wholeDatabase } from '../../platform/storage';
import { queueTask } from '../../platform/tasks/queue';
import type { Task } from '../../platform/tasks/task';
import { backupIsRunning, beginAttempt } from './attempts';

const KEPT = 14;
const STARTS_AT = 2 * HOUR;
const RETRY_AFTER = HOUR;
const NIGHTLY_FILE = /^loan-portal-\d{4}-\d\d-\d\d\.tar(\.age)?$/;

export interface NightlyOptions {
  folder: string;
  sessionSecret(): string;
}

declare module '../../platform/context' {
  interface Settings {
    /** The public keys to which backups are encrypted. */
    backupRecipients: string[];
    nightlyBackup?: NightlyOptions & { storage: StorageOptions };
  }
}

/** The date of the latest 02:00. A night that was missed is so made up for as soon as the portal runs again. */
const nightOf = (instant: number, { settings }: Services) => businessDay(instant - STARTS_AT, settings.timeZone);

function beginIfDue(services: Services): Promise<number | undefined> {
  const { now } = services;
  return services.transact(['backup'], async (tx) => {
    const isSetUp = await tx.selectFrom('business').select('id').executeTakeFirst();
    if (!isSetUp || (await backupIsRunning({ db: tx, now }))) return undefined;
    const latest = await tx
      .selectFrom('backups')
      .select(['state', 'created_at'])
      .where('is_nightly', '=', 1)
      .orderBy('id', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (latest?.state === 'done' && nightOf(latest.created_at, services) === nightOf(now(), services)) return undefined;
    if (latest?.state === 'failed' && Math.abs(now() - latest.created_at) < RETRY_AFTER) return undefined;
    return beginAttempt(tx, now(), 'nightly');
  });
}

/** Only after a success, and only files of its own making. One that a wrong clock dated ahead takes no night's place. */
async function deleteOldBackups(folder: string, latest: string): Promise<void> {
  const names = (await readdir(folder)).sort();
  const old = names.filter((name) => NIGHTLY_FILE.test(name) && name <= latest).slice(0, -KEPT);
  const unfinished = names.filter(
    (name) => name.endsWith('.part') && NIGHTLY_FILE.test(name.replace(/(\.list)?\.part$/, '')),
  );
  for (const name of [...old, ...unfinished]) await rm(join(folder, name), { force: true });
}

export const nightlyBackup: Task = {
  kind: 'nightly_backup',
  label: 'Nightly backup',
  every: MINUTE,
  isEnabled: (settings) => settings.nightlyBackup !== undefined,
  async run(services, _, signal) {
    const options = services.settings.nightlyBackup;
    const attempt = options && (await beginIfDue(services));
    if (!attempt) return;
    const { folder, storage, sessionSecret } = options;
    const { writeAndRecord } = await import('./record');
    const recipients = services.settings.backupRecipients;
    const secrets = { sessionSecret: sessionSecret(), key: masterKeyOf(storage.encryptionKey), recipients };
    const source = { ...services, ...secrets, whole: await wholeDatabase(storage) };
    const name = `loan-portal-${nightOf(services.now(), services)}.tar${recipients.length > 0 ? '.age' : ''}`;
    const file = join(folder, name);
    try {
      const { rows, documents, lost } = await writeAndRecord(source, { file, attempt, signal });
      services.log[lost.length > 0 ? 'warn' : 'info']({ file, rows, documents, lost: lost.length }, 'backup written');
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    }
    await deleteOldBackups(folder, name);
  },
};

/** So that the admin learns of a folder that cannot be used while still setting up. */
export async function queueFirstBackup(services: Services, tx: Db): Promise<void> {
  if (services.settings.nightlyBackup) await queueTask(services, tx, nightlyBackup);
}
