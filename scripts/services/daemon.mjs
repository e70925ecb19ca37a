import { spawn } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';

const START_LIMIT_MS = 120_000;

/**
 * Starts a server that ends with this process, and resolves once `probe` no longer throws.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptionsWithoutStdio & { killSignal: NodeJS.Signals }} options
 * @param {() => Promise<unknown>} probe
 */
export async function startDaemon(program, args, options, probe) {
  const child = spawn(program, args, options);
  process.prependOnceListener('exit', () => child.kill(options.killSignal));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output = (output + chunk).slice(-4000);
    });
  }
  const deadline = Date.now() + START_LIMIT_MS;
  for (;;) {
    try {
      await probe();
      return;
    } catch (cause) {
      if (child.exitCode !== null || Date.now() > deadline)
        throw new Error(`${program} did not start:\n${output}`, { cause });
      await pause(200);
    }
  }
}
