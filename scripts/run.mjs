import { spawnSync } from 'node:child_process';
import { writeSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runQuietly } from '../bin/run-quietly.mjs';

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

/**
 * `process.stderr` only queues what a pipe has no room for, and an exit drops that queue.
 * @param {string} text
 */
function writeBeforeExit(text) {
  let rest = Buffer.from(text);
  while (rest.length > 0) {
    try {
      rest = rest.subarray(writeSync(process.stderr.fd, rest));
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') throw error;
    }
  }
}

/**
 * Like `run`, for someone who only waits for the portal: it shows the command's output only if the command fails.
 * It leaves standard output to the portal's own command, as in `loan-portal key new >> .env`.
 * @param {string} step what is being done, such as "Installing packages"
 * @param {string} commandLine
 * @param {Record<string, string>} [env]
 */
export function runStep(step, commandLine, env) {
  console.error(`${step}, which can take a few minutes…`);
  const { status, output } = runQuietly(commandLine, root, env);
  if (status === 0) return;
  writeBeforeExit(`${output}\n${step} failed. The lines above are from: ${commandLine}\n`);
  process.exit(status ?? 1);
}
