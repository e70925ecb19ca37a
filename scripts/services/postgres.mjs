import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { freePort } from '../free-port.mjs';
import { onPath } from '../on-path.mjs';
import { issueCertificate } from './certificate.mjs';
import { startDaemon, unprivilegedIn } from './daemon.mjs';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function findPrograms() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort().reverse() : [];
  const initdb = onPath('initdb') ?? versions.map((name) => join(DEBIAN_VERSIONS, name, 'bin/initdb')).find(existsSync);
  if (!initdb) throw new Error('PostgreSQL 15 or later is needed. On Debian: apt-get install postgresql');
  return dirname(initdb);
}

/**
 * A new server, whose `url` lacks a database's name. Its users are `admin` and `portal`.
 * With `tls` it takes no plain connection, and is `localhost` by the word of its own CA, whose file is `authority`.
 * Only with `isDurable` does a commit wait for the disk, which a test has no need of.
 * @param {string} folder
 */
export async function startPostgres(folder, { tls = false, isDurable = false } = {}) {
  const programs = findPrograms();
  const password = randomBytes(16).toString('hex');
  const asOwner = unprivilegedIn(folder);
  writeFileSync(join(folder, 'password'), password);
  // A locale that sorts unlike SQLite, as most real servers have.
  const locale = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en-US'];
  const login = ['--username=admin', '--pwfile=password', '--auth=scram-sha-256'];
  execFileSync(join(programs, 'initdb'), ['--no-sync', ...locale, ...login, 'data'], asOwner);
  const authority = tls ? issueCertificate(asOwner) : undefined;
  if (tls) writeFileSync(join(folder, 'data/pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');

  const port = await freePort();
  const url = `postgres://admin:${password}@127.0.0.1:${port}`;
  const settings = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories='];
  if (!isDurable) settings.push('fsync=off');
  if (tls) settings.push('ssl=on', 'ssl_cert_file=../server.crt', 'ssl_key_file=../server.key');
  const args = ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])];
  const { stop } = await startDaemon(
    join(programs, 'postgres'),
    args,
    { ...asOwner, killSignal: 'SIGQUIT' },
    async () => {
      const client = new pg.Client(`${url}/postgres${tls ? '?sslmode=no-verify' : ''}`);
      await client.connect();
      await client.query(`create user portal password '${password}'`).finally(() => client.end());
    },
  );
  return { url, authority, stop };
}
