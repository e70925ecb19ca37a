import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { driverToBuild, prepareSqlite } from '../bin/prepare-sqlite.mjs';
import { root, runStep } from './run.mjs';

/** @param {string} file */
function packagesIn(file) {
  const path = join(root, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

function isInstalled() {
  const locked = packagesIn('package-lock.json');
  // npm writes this record last, so an install that was cut short does not count.
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.keys(locked)
    .filter((path) => path !== '' && (!locked[path].optional || path === `node_modules/${driverToBuild}`))
    .every((path) => installed[path]?.version === locked[path].version);
}

export function installIfNeeded() {
  if (!isInstalled()) {
    // Not `npm ci`, which starts afresh after every small update. No scripts, or any Node would build Node 20's SQLite.
    runStep(
      'Installing packages',
      'npm install --no-save --include=dev --include=optional --ignore-scripts --no-audit --no-fund',
    );
  }
  prepareSqlite();
}
