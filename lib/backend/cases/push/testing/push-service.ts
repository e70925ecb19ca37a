import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A push service on this machine. It keeps what it is sent, and answers with `status` and `says`. */
export async function startPushService() {
  const service = { received: [], status: 201, close: () => server.close() };
  const server = createServer(async (request, response) => {
    service.received.push({ path: request.url, headers: request.headers, body: await buffer(request) });
    response.writeHead(service.status, { connection: 'close', location: '/elsewhere' }).end(service.says);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(service, { origin: `http://127.0.0.1:${server.address().port}` });
}
