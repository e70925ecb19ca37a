import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../../scripts/free-port.mjs';

// `npm run` tells its children where the checkout is, and puts the checkout's programs on their PATH.
// Playwright forces colours on its own, which makes Node print a warning where NO_COLOR is set.
const NOT_AN_ADMINS = /^(npm_(package|config_(local_prefix|prefix))|FORCE_COLOR$)/;
const ownEnvironment = Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_AN_ADMINS.test(name)));
const PATH = process.env.PATH.split(':')
  .filter((folder) => !folder.endsWith('node_modules/.bin'))
  .join(':');

/** The folder of this Node's program, and then those in NEWER_NODES, oldest first. */
export const NODES = [dirname(process.execPath), ...(process.env.NEWER_NODES?.split(':') ?? [])];

export async function npm(cwd, args, node = NODES[0]) {
  const env = { ...ownEnvironment, PATH: `${node}:${PATH}` };
  return (await promisify(execFile)('npm', args, { cwd, env, maxBuffer: 64 * 1024 * 1024 })).stdout;
}

/** An admin's empty folder, with a space in its name and the settings in `.env`. */
export async function newInstallation() {
  const folder = mkdtempSync(join(tmpdir(), 'loan portal-'));
  const port = await freePort();
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { 'better-sqlite3': true } }));
  writeFileSync(join(folder, '.env'), `PORT=${port}\n`);
  let server = null;

  const installation = {
    folder,
    url: `http://localhost:${port}`,
    output: '',

    install: (args, node) => npm(folder, ['install', '--no-audit', '--no-fund', ...args], node),

    /** A start that installs packages needs the way to the registry, such as a proxy or its CA. */
    start(node, command = ['npx', '--no', 'loan-portal'], { installs = false } = {}) {
      const env = { ...(installs && ownEnvironment), PATH: `${node}:${PATH}`, HOME: process.env.HOME };
      const [program, ...args] = [...command, 'start'];
      // In a process group of its own, so that a signal reaches the portal behind npx.
      server = spawn(program, args, { cwd: folder, env, detached: true });
      installation.output = '';
      return new Promise((resolve, reject) => {
        for (const stream of [server.stdout, server.stderr]) {
          stream.on('data', (chunk) => {
            installation.output += chunk;
            if (/^ {2}http:\S+\n/m.test(installation.output)) resolve();
          });
        }
        server.once('close', () => {
          server = null;
          reject(new Error(`The installed portal did not start:\n${installation.output}`));
        });
      });
    },

    async stop() {
      if (!server) return;
      process.kill(-server.pid, 'SIGTERM');
      await once(server, 'close');
    },

    async remove() {
      await installation.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return installation;
}
