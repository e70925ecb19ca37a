import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between the portal and a server. In the state `down` it hangs up, and in `silent` it swallows everything. */
export async function startRelay(serverUrl) {
  const url = new URL(serverUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set();
  let state = 'up';

  const relay = createServer((near) => {
    if (state === 'down') return near.resetAndDestroy();
    const far = connect(target);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (chunk) => state === 'up' && to.write(chunk));
      from.on('error', () => {});
      from.on('close', () => {
        sockets.delete(from);
        to.destroy();
      });
    }
  }).unref();
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  url.port = relay.address().port;

  return {
    url: url.href,
    turn(next) {
      state = next;
      if (next !== 'silent') for (const socket of sockets) socket.destroy();
    },
  };
}
