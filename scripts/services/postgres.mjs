import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { freePort } from '../free-port.mjs';
import { onPath } from '../on-path.mjs';
import { startDaemon } from './daemon.mjs';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = 65_534;

function findPrograms() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort().reverse() : [];
  const initdb = onPath('initdb') ?? versions.map((name) => join(DEBIAN_VERSIONS, name, 'bin/initdb')).find(existsSync);
  if (!initdb) throw new Error('PostgreSQL 15 or later is needed. On Debian: apt-get install postgresql');
  return dirname(initdb);
}

/**
 * Resolves to the address of a new server, without a database's name. Its users are `admin` and `portal`.
 * @param {string} folder
 */
export async function startPostgres(folder) {
  const programs = findPrograms();
  const password = randomBytes(16).toString('hex');
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  mkdirSync(folder, { mode: 0o700 });
  if (user) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, 'password'), password);
  // A locale that sorts unlike SQLite, as most real servers have.
  const locale = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en-US'];
  const login = ['--username=admin', '--pwfile=password', '--auth=scram-sha-256'];
  execFileSync(join(programs, 'initdb'), ['--no-sync', ...locale, ...login, 'data'], { cwd: folder, ...user });

  const port = await freePort();
  const url = `postgres://admin:${password}@127.0.0.1:${port}`;
  const settings = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', 'fsync=off'];
  const args = ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])];
  await startDaemon(join(programs, 'postgres'), args, { cwd: folder, killSignal: 'SIGQUIT', ...user }, async () => {
    const client = new pg.Client(`${url}/postgres`);
    await client.connect();
    await client.query(`create user portal password '${password}'`).finally(() => client.end());
  });
  return url;
}
