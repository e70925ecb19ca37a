import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { clearPasswordWarning } from '@/lib/backend/platform/mail/smtp-tls';
import { isLocalOnly } from '@/lib/domain/referral';
import type { Settings } from '../settings/settings';
import type { Findings } from './findings';

/** A folder that does not exist yet is made at start, so the nearest one that does decides. */
function isWritableFolder(path: string): boolean {
  if (!existsSync(path)) return isWritableFolder(dirname(path));
  try {
    accessSync(path, constants.W_OK);
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

const isUnencrypted = (url: string) => url.startsWith('http:') && !isLocalOnly(url);

/** What is valid and may still not be meant. */
export function checkSettings(settings: Settings, findings: Findings): void {
  const { appUrl, dataDir, existingBackend, mail } = settings;
  findings.ok('Settings', 'every value is valid');

  if (!(existingBackend && settings.sessionSecret) && !isWritableFolder(dataDir)) {
    findings.fail('DATA_DIR', `${dataDir} is not a folder that this user can write to`);
  }
  if (isLocalOnly(appUrl)) findings.note('APP_URL', `links lead to ${appUrl}, which opens on this machine only`);
  if (isUnencrypted(appUrl)) findings.note('APP_URL', 'without https, passwords and ID cards travel unencrypted');
  if (appUrl.startsWith('https:') && settings.trustedProxies === 0) {
    findings.note('TRUST_PROXY', 'is 0, so behind a proxy all visitors share one rate limit');
  }
  if (!settings.rateLimits) findings.note('RATE_LIMITS', 'is off, which is meant for benchmarks');

  if (!existingBackend) {
    if (!mail.smtpUrl) findings.note('SMTP_URL', 'is not set, so reset links are written to files and not mailed');
    const warning = clearPasswordWarning(mail.smtpUrl);
    if (warning) findings.note('SMTP_URL', warning);
  } else if (isUnencrypted(existingBackend.url)) {
    findings.note('LOAN_API_URL', 'without https, tokens and ID cards travel unencrypted');
  }
}
