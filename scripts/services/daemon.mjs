import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';

const START_LIMIT_MS = 120_000;
const NOBODY = 65_534;

/**
 * Makes the folder of a server that refuses to run as root. Returns the options that run a program there as its owner.
 * @param {string} folder
 */
export function unprivilegedIn(folder) {
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  mkdirSync(folder, { mode: 0o700 });
  if (user) chownSync(folder, user.uid, user.gid);
  return { cwd: folder, ...user };
}

/**
 * Starts a server that ends with this process at the latest, and resolves once `probe` no longer throws.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptionsWithoutStdio & { killSignal: NodeJS.Signals }} options
 * @param {() => Promise<unknown>} probe
 */
export async function startDaemon(program, args, options, probe) {
  const child = spawn(program, args, options);
  const kill = () => child.kill(options.killSignal);
  process.prependOnceListener('exit', kill);
  async function stop() {
    process.off('exit', kill);
    if (kill()) await once(child, 'close');
  }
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
      return { stop, output: () => output };
    } catch (cause) {
      if (child.exitCode !== null || Date.now() > deadline)
        throw new Error(`${program} did not start:\n${output}`, { cause });
      await pause(200);
    }
  }
}
