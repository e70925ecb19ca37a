import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/free-port.mjs';

export const CLI = join(import.meta.dirname, '../../dist/cli.js');

export const DEMO_PASSWORD = 'kopi-o-kosong-27';

/**
 * The production build, as an admin runs it, with its own port and data. `args` is `['start']` or `['demo', …]`.
 * A `launcher` is a command line that goes in front of it.
 */
export async function startPortal(args, settings = {}, launcher = []) {
  const folder = mkdtempSync(join(tmpdir(), 'loan-portal-'));
  const port = settings.PORT ?? (await freePort());
  const env = {
    PATH: process.env.PATH,
    TZ: 'UTC',
    PORT: String(port),
    DATA_DIR: join(folder, 'data'),
    DEMO_PASSWORD,
    ...settings,
  };
  let child = null;

  const portal = {
    url: env.APP_URL?.startsWith('http:') ? env.APP_URL : `http://localhost:${port}`,
    port,
    dataDir: env.DATA_DIR,
    /** A test may change these for the next start or command. */
    env,
    output: '',

    start() {
      const before = portal.output.length;
      const [program, ...rest] = [...launcher, process.execPath, CLI, ...args];
      child = spawn(program, rest, { cwd: folder, env });
      portal.pid = child.pid;
      return new Promise((resolve, reject) => {
        const collect = (chunk) => {
          portal.output += chunk;
          if (/^ {2}https?:\/\/\S+\n/m.test(portal.output.slice(before))) resolve(portal);
        };
        child.stdout.on('data', collect);
        child.stderr.on('data', collect);
        child.once('close', () => reject(new Error(`The portal did not start:\n${portal.output}`)));
      });
    },

    async stop(signal = 'SIGTERM') {
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill(signal);
      return (await once(child, 'close'))[0];
    },

    /** Runs another command on the same data. */
    async command(...commandArgs) {
      const command = spawn(process.execPath, [CLI, ...commandArgs], { cwd: folder, env });
      let output = '';
      for (const stream of [command.stdout, command.stderr]) {
        stream.on('data', (chunk) => {
          output += chunk;
        });
      }
      const [status] = await once(command, 'close');
      return { status, output };
    },

    async remove() {
      await portal.stop('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return portal.start();
}
