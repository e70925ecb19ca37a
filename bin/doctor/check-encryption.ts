import { existsSync } from 'node:fs';
import { encrypterFor } from '@/lib/backend/admin/backup/age';
import type { inspectEncryption } from '@/lib/backend/backend';
import { masterKeyOf } from '@/lib/backend/platform/encryption/vault';
import { isDiskFull } from '@/lib/backend/platform/failures';
import { isApiError } from '@/lib/contract/errors';
import { formatInstant } from '@/lib/domain/business-time';
import { backendOptions, createLog } from '../open-backend';
import { counted } from '../progress';
import type { Settings } from '../settings/settings';
import type { Findings } from './findings';

type Report = NonNullable<Awaited<ReturnType<typeof inspectEncryption>>>;

function judgeKey(inUse: string | null, given: string | undefined, findings: Findings): void {
  if (inUse && inUse === given) findings.ok('ENCRYPTION_KEY', `the data is under this key, whose id is ${inUse}`);
  else if (inUse) {
    const instead = given ? `is another one (${given})` : 'is not set';
    findings.fail('ENCRYPTION_KEY', `${instead}, and the data is under the key with the id ${inUse}`);
  } else if (given) findings.note('ENCRYPTION_KEY', 'is taken up when the portal next starts');
  else findings.note('ENCRYPTION_KEY', "is not set, so the database holds the documents' keys and its secrets plain");
}

function judgeDocuments(report: Report, findings: Findings): void {
  if (report.plain_documents > 0) {
    findings.note('Documents', `${counted(report.plain_documents, 'older document')} not yet encrypted, or missing`);
  } else if (report.is_scrub_due)
    findings.note('Documents', 'all are encrypted, and the closing scrub is still to come');
  else findings.ok('Documents', 'all are encrypted');
  if (report.bucket_had_plain_documents) {
    findings.note('The bucket', 'any old versions that it keeps from before the encryption are plain. Delete them');
  }
}

function judgeBackups({ backups, backupsUnderKeys, key_id }: Report, timeZone: string, findings: Findings): void {
  if (backups === 'public_key') findings.ok('Backups', 'are encrypted to BACKUP_RECIPIENT');
  else if (backups === 'server_key') findings.ok('Backups', 'are encrypted, and restore only with ENCRYPTION_KEY');
  else findings.note('Backups', 'are not encrypted. Set BACKUP_RECIPIENT or ENCRYPTION_KEY');

  const when = (at: number) => formatInstant(new Date(at).toISOString(), timeZone);
  // A name that was used again stands for its latest backup.
  const latest = new Map(backupsUnderKeys.map((backup) => [backup.file, backup]));
  for (const oldKey of new Set(backupsUnderKeys.map((backup) => backup.key_id).filter((id) => id !== key_id))) {
    const made = backupsUnderKeys.filter((backup) => backup.key_id === oldKey);
    const dates = new Set([made[0], made.at(-1)].flatMap((backup) => (backup ? when(backup.created_at) : [])));
    const present = made.filter((backup) => latest.get(backup.file) === backup && existsSync(backup.file));
    findings.note(
      `Old key ${oldKey}`,
      `is needed for any copy of ${counted(made.length, 'backup')} (${[...dates].join(' to ')}). ` +
        `Still on this machine:${present.map(({ file }) => `\n        ${file}`).join('') || ' none'}`,
    );
  }
}

/** Of the built-in backend, which needs no login. */
export async function checkEncryption(settings: Settings, findings: Findings): Promise<void> {
  const backend = await import('@/lib/backend/backend');
  try {
    if (settings.backupRecipients.length > 0) await encrypterFor(settings.backupRecipients);
    const report = await backend.inspectEncryption(backendOptions(settings, createLog(settings)));
    if (!report) return findings.note('Encryption', 'not checked until this version has started on the data');
    judgeKey(report.key_id, masterKeyOf(settings.encryptionKey)?.id, findings);
    judgeDocuments(report, findings);
    judgeBackups(report, settings.timeZone, findings);
  } catch (error) {
    const { message } = error as Error;
    if (isDiskFull(error)) findings.fail('DATA_DIR', `the disk that holds ${settings.dataDir} is full`);
    else if (isApiError(error) && error.code === 'invalid') findings.fail('Backups', message);
    else findings.note('Encryption', `not checked. ${message}`);
  }
}
