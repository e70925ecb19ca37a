import { spawnSync } from 'node:child_process';

/**
 * Runs a fixed command line and keeps what it prints, for the caller to show if it failed.
 * @param {string} commandLine
 * @param {string} cwd
 * @param {Record<string, string>} [env]
 */
export function runQuietly(commandLine, cwd, env) {
  // One stream for both, so that an error stays beside the lines that led to it.
  const { status, stdout, error } = spawnSync(`${commandLine} 2>&1`, {
    cwd,
    shell: true,
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
    env: { ...process.env, ...env },
  });
  return { status, output: error ? error.message : stdout };
}
