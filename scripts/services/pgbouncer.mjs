import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { freePort } from '../free-port.mjs';
import { findPgBouncer } from '../service-programs.mjs';
import { startDaemon, unprivilegedIn } from './daemon.mjs';

/**
 * A new PgBouncer in front of a database. Its `url` stands in for `databaseUrl`.
 * @param {string} folder
 * @param {string} databaseUrl
 * @param {'session' | 'transaction'} mode
 */
export async function startPgBouncer(folder, databaseUrl, mode) {
  const program = findPgBouncer();
  if (!program) throw new Error('PgBouncer is needed. On Debian: apt-get install pgbouncer');
  const asOwner = unprivilegedIn(folder);
  const url = new URL(databaseUrl);
  const port = await freePort();
  writeFileSync(join(folder, 'users'), `"${url.username}" "${url.password}"\n`);
  const settings = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users',
    `pool_mode = ${mode}`,
    // Each transaction then gets another connection than the last, as it does on a busy pooler.
    'server_round_robin = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`);

  url.port = String(port);
  const { stop } = await startDaemon(program, ['pgbouncer.ini'], { ...asOwner, killSignal: 'SIGKILL' }, async () => {
    const client = new pg.Client(url.href);
    await client.connect();
    await client.end();
  });
  return { url: url.href, stop };
}
