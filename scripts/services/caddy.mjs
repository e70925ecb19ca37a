import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { freePort } from '../free-port.mjs';
import { onPath } from '../on-path.mjs';
import { root } from '../run.mjs';
import { startDaemon } from './daemon.mjs';

/**
 * Serves deploy/Caddyfile as `localhost` on free ports, with a certificate from Caddy's own CA that nothing is told to trust.
 * @param {string} folder
 * @param {number} portalPort
 */
export async function startCaddy(folder, portalPort) {
  const caddy = onPath('caddy');
  if (!caddy) throw new Error('Caddy is needed. On Debian: apt-get install caddy');
  const [port, plainPort] = [await freePort(), await freePort()];
  const local = ['local_certs', 'skip_install_trust', 'admin off', 'default_bind 127.0.0.1'];
  const options = [...local, `https_port ${port}`, `http_port ${plainPort}`];
  const caddyfile = readFileSync(join(root, 'deploy/Caddyfile'), 'utf8')
    .replace(/^{$/m, ['{', ...options].join('\n\t'))
    .replace('loans.example.com', 'localhost')
    .replace('127.0.0.1:3000', `127.0.0.1:${portalPort}`);
  mkdirSync(folder, { mode: 0o700 });
  writeFileSync(join(folder, 'Caddyfile'), caddyfile);

  const daemon = await startDaemon(
    caddy,
    ['run'],
    { cwd: folder, env: { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder }, killSignal: 'SIGKILL' },
    async () => {
      const socket = connect({ host: '127.0.0.1', port, servername: 'localhost', rejectUnauthorized: false });
      await once(socket, 'secureConnect').finally(() => socket.destroy());
    },
  );
  return { ...daemon, url: `https://localhost:${port}`, plainUrl: `http://localhost:${plainPort}` };
}
