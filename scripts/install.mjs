import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.mjs';

/** @param {string} file */
function packagesIn(file) {
  const path = join(root, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

export function installIfNeeded() {
  const locked = packagesIn('package-lock.json');
  // npm writes this record last, so an install that was cut short does not count.
  const installed = packagesIn('node_modules/.package-lock.json');
  const current = Object.keys(locked).every(
    (path) => path === '' || locked[path].optional || installed[path]?.version === locked[path].version,
  );
  if (current) return;

  console.log('Installing packages…');
  // Not `npm ci`, which would compile SQLite again after every small update.
  run('npm install --no-save --include=dev --no-audit --no-fund');
}
