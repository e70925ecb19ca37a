import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a fixed command line in the checkout, and ends this process if it fails.
 * @param {string} commandLine
 * @param {Record<string, string>} [env]
 */
export function run(commandLine, env) {
  const { status } = spawnSync(commandLine, {
    cwd: root,
    stdio: 'inherit',
    shell: true,
    env: { ...process.env, ...env },
  });
  if (status === 0) return;
  console.error(`\nFailed: ${commandLine}`);
  process.exit(status ?? 1);
}
