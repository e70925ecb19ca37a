import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { sendWhole } from './send-whole';

const PIECES = ['<p>', '陈美玲 '.repeat(400), '</p>'];
const TEXT = PIECES.join('');

const unpackers = { br: brotliDecompressSync, gzip: gunzipSync };

const addStyles = (page, cookies) => Buffer.concat([Buffer.from(cookies ? '' : '<style></style>'), page]);

/** Writes as Next does: headers first, then text and bytes in turn, and the end twice. */
function inPieces(type, pieces = PIECES) {
  return (response) => {
    response.setHeader('content-type', type).setHeader('vary', 'rsc').flushHeaders();
    for (const [index, piece] of pieces.entries()) response.write(index % 2 ? Buffer.from(piece) : piece);
    response.end().end();
  };
}

async function ask(answer, headers = {}, method = 'GET') {
  const server = createServer((incoming, response) => {
    sendWhole(incoming, response, addStyles);
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const asking = request({ host: '127.0.0.1', port: server.address().port, method, headers, agent: false }).end();
  const [response] = await once(asking, 'response');
  const encoding = response.headers['content-encoding'];
  const sent = await buffer(response);
  const text = String(encoding ? unpackers[encoding](sent) : sent);
  return { status: response.statusCode, headers: response.headers, encoding, text };
}

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['gzip, deflate', 'gzip'],
  ['br;q=0, gzip;q=0.5', 'gzip'],
  ['br; q=0.0, gzip; q=0', undefined],
  ['identity', undefined],
])('a browser that accepts "%s" gets the whole page as %s', async (accepted, encoding) => {
  const answer = await ask(inPieces('text/html'), { 'accept-encoding': accepted, cookie: 'a=1' });
  expect(answer).toMatchObject({ encoding, text: TEXT, headers: { vary: 'rsc, accept-encoding' } });
});

test('only a page gets styles', async () => {
  expect((await ask(inPieces('text/html; charset=utf-8'))).text).toBe(`<style></style>${TEXT}`);
  expect((await ask(inPieces('text/x-component'))).text).toBe(TEXT);
});

test('pictures and short answers are not compressed', async () => {
  const brotli = { 'accept-encoding': 'br' };
  expect(await ask(inPieces('image/png'), brotli)).toMatchObject({ encoding: undefined, text: TEXT });
  expect(await ask(inPieces('text/plain', ['Not', ' found']), brotli)).toMatchObject({
    encoding: undefined,
    text: 'Not found',
  });
});

test('the status stays, and a length that was named before compressing goes', async () => {
  const missing = (response) => {
    response.statusCode = 404;
    response.setHeader('content-type', 'text/plain').setHeader('content-length', Buffer.byteLength(TEXT)).end(TEXT);
  };
  expect(await ask(missing, { 'accept-encoding': 'gzip' })).toMatchObject({ status: 404, text: TEXT });
});

test('an answer without a body keeps its headers', async () => {
  const headersAlone = (response) => response.setHeader('content-type', 'text/css').setHeader('content-length', 5000);
  const head = await ask((response) => headersAlone(response).end(), { 'accept-encoding': 'br' }, 'HEAD');
  expect(head).toMatchObject({ encoding: undefined, text: '', headers: { 'content-length': '5000' } });
  expect(await ask((response) => response.writeHead(304).end())).toMatchObject({ status: 304, text: '' });
});
