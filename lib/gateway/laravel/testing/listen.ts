import { once } from 'node:events';
import { createAdaptorServer } from '@hono/node-server';

/** Serves `fetch` on the loopback interface. It can be stopped, and started again on the same port. */
export async function listen(fetch) {
  const server = createAdaptorServer({ fetch, overrideGlobalObjects: false });
  const start = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  await start(0);
  const { port } = server.address();
  return {
    origin: `http://127.0.0.1:${port}`,
    start: () => start(port),
    stop: () => new Promise((stopped) => server.close(stopped).closeAllConnections()),
  };
}
