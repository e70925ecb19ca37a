import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from './settings';

const secretFile = (dataDir: string) => join(dataDir, 'session-secret');

export function keepSessionSecret(dataDir: string, secret: string): void {
  const file = secretFile(dataDir);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  // Renamed into place, so that a crash cannot leave half a secret.
  writeFileSync(`${file}.new`, secret, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

/** The setting, or a secret that is generated once and kept with the data. */
export function sessionSecret({ sessionSecret, dataDir }: Settings): string {
  if (sessionSecret) return sessionSecret;
  if (!existsSync(secretFile(dataDir))) keepSessionSecret(dataDir, randomBytes(32).toString('hex'));
  return readFileSync(secretFile(dataDir), 'utf8').trim();
}
