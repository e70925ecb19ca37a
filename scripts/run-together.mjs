import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { root } from './run.mjs';

/** @param {string} commandLine */
async function succeeds(commandLine) {
  const [status] = await once(spawn(commandLine, { cwd: root, stdio: 'inherit', shell: true }), 'exit');
  return status === 0;
}

/**
 * Like `run`, for command lines that run side by side. Each runs to its end, even if another fails.
 * @param {string[]} commandLines
 */
export async function runTogether(...commandLines) {
  const outcomes = await Promise.all(commandLines.map(succeeds));
  const failed = commandLines.filter((_, index) => !outcomes[index]);
  for (const commandLine of failed) console.error(`\nFailed: ${commandLine}`);
  if (failed.length > 0) process.exit(1);
}
