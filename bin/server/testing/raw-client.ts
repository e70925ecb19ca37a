import { once } from 'node:events';
import { connect } from 'node:net';

/** A connection that reads only when asked to, like the many clients that send all before they look for an answer. */
export async function openRawClient(port) {
  const socket = connect({ host: '127.0.0.1', port, allowHalfOpen: true }).pause();
  // A write that fails says so itself.
  socket.on('error', () => {});
  await once(socket, 'connect');
  const write = (bytes) =>
    new Promise((resolve, reject) => socket.write(bytes, (error) => (error ? reject(error) : resolve())));

  return {
    socket,
    write,
    begin(path, headers) {
      const lines = Object.entries({ host: 'localhost', ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
      return write(`POST ${path} HTTP/1.1\r\n${lines.join('')}\r\n`);
    },
    /** Of the next answer. */
    async status() {
      for (let text = ''; ; await once(socket, 'readable')) {
        text += socket.read() ?? '';
        const status = /HTTP\/1\.1 (\d+)/.exec(text)?.[1];
        if (status) return Number(status);
      }
    },
  };
}

/** Sends a body of `size` bytes whole, and only then reads the status. */
export async function statusAfterSending(port, path, size, headers) {
  const client = await openRawClient(port);
  const isChunked = 'transfer-encoding' in headers;
  const body = 'a'.repeat(size);
  try {
    await client.begin(path, isChunked ? headers : { ...headers, 'content-length': size });
    await client.write(isChunked ? `${size.toString(16)}\r\n${body}\r\n0\r\n\r\n` : body);
    return await client.status();
  } finally {
    client.socket.destroy();
  }
}
