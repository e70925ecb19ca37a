import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

const TEST_CODE = /\.test\.ts$|[\\/]testing[\\/]/;

/**
 * @param {string} path relative to the checkout
 * @returns {string[]}
 */
export function filesUnder(path) {
  const absolute = join(root, path);
  if (!existsSync(absolute)) return [];
  if (statSync(absolute).isFile()) return [path];
  return readdirSync(absolute)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Runs a build step unless its sources are byte for byte those of its last success.
 * @param {string} stampFile
 * @param {string[]} sources
 * @param {() => Promise<void>} step
 */
export async function unlessCurrent(stampFile, sources, step) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap(filesUnder)) {
    if (!TEST_CODE.test(file)) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  const fingerprint = hash.digest('hex');
  const stamp = join(root, stampFile);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;

  rmSync(stamp, { force: true });
  await step();
  writeFileSync(stamp, fingerprint);
}
