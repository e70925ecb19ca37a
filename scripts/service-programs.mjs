import { existsSync } from 'node:fs';
import { canInstallDebianPackages, installDebianPackage } from './debian.mjs';
import { onPath } from './on-path.mjs';

const PACKAGES = '--no-install-recommends caddy pgbouncer openssl age';

/** Debian keeps it off an ordinary user's PATH. */
export const findPgBouncer = () => onPath('pgbouncer') ?? ['/usr/sbin/pgbouncer'].find(existsSync);

export function installServiceProgramsIfNeeded() {
  if (findPgBouncer() && ['caddy', 'openssl', 'age'].every((name) => onPath(name))) return;
  if (canInstallDebianPackages()) return installDebianPackage(PACKAGES);
  console.error(`These tests need Caddy, PgBouncer, OpenSSL and age: "sudo apt-get install ${PACKAGES}".`);
  process.exit(1);
}
