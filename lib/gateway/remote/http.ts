import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { Readable } from 'node:stream';
import { readAtMost } from '../read-bytes';
import { BackendFault, faultOf } from './faults';

const MAX_ANSWER_BYTES = 8 * 1024 * 1024;

export interface Outgoing {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: Buffer | Request['body'];
  /** When the whole answer must be there. A file has none. */
  deadline?: number;
  stall: number;
  /** Breaks the connection off, which tells the backend that nobody waits any more. */
  signal?: AbortSignal;
}

export interface Incoming {
  status: number;
  headers: IncomingMessage['headers'];
  body: ReadableStream<Uint8Array<ArrayBuffer>>;
  discard(): void;
}

function bodyOf(answer: IncomingMessage): Incoming['body'] {
  const chunks = answer[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await chunks.next().catch((error) => Promise.reject(faultOf(error)));
      if (done) stream.close();
      else stream.enqueue(value);
    },
    cancel: () => void answer.destroy(),
  });
}

/** Node would send the body of a DELETE unframed, and the backend would read it as a second request. */
function framing({ body, headers }: Outgoing): Record<string, string> {
  if (Buffer.isBuffer(body)) return { 'content-length': String(body.byteLength) };
  return body && !headers['content-length'] ? { 'transfer-encoding': 'chunked' } : {};
}

/** Not `fetch`, which Next replaces with its caching one, and which cannot time silence on the line. */
export function exchange(outgoing: Outgoing): Promise<Incoming> {
  const { method, url, body, deadline, stall, signal } = outgoing;
  const late = () => new BackendFault('timeout', 'gives no full answer in time');
  if (deadline && deadline <= Date.now()) return Promise.reject(late());

  return new Promise((resolve, reject) => {
    const headers = { ...outgoing.headers, ...framing(outgoing) };
    const request = (url.protocol === 'https:' ? secureRequest : plainRequest)(url, {
      method,
      headers,
      timeout: stall,
      signal,
    });
    let answer: IncomingMessage | undefined;
    const giveUp = () => (answer ?? request).destroy(late());
    const timer = deadline ? setTimeout(giveUp, deadline - Date.now()) : undefined;

    request.on('timeout', giveUp).on('close', () => clearTimeout(timer));
    request.on('error', (error: NodeJS.ErrnoException) => {
      // The backend closed a kept connection just as we reused it. Only a read is safe to repeat.
      if (!answer && method === 'GET' && request.reusedSocket && error.code === 'ECONNRESET')
        resolve(exchange(outgoing));
      else reject(faultOf(error));
    });
    request.on('response', (message) => {
      answer = message;
      const discard = () => void message.destroy();
      resolve({ status: message.statusCode ?? 0, headers: message.headers, body: bodyOf(message), discard });
    });

    if (!body || Buffer.isBuffer(body)) return void request.end(body);
    const source = Readable.from(body as unknown as AsyncIterable<Uint8Array>);
    source.on('error', (error) => request.destroy(error)).pipe(request);
    // A browser reads no answer until it has sent all of its file.
    request.on('close', () => source.resume());
  });
}

export async function readWhole(answer: Incoming, limit = MAX_ANSWER_BYTES): Promise<Buffer<ArrayBuffer>> {
  const bytes = await readAtMost(answer.body, limit);
  if (bytes) return bytes;
  answer.discard();
  throw new BackendFault('bad_backend', `answers with more than ${limit / 1024 / 1024} MB`);
}

/** Drops a byte-order mark, which a PHP file saved with one puts before every answer. */
export const readText = async (answer: Incoming) => new TextDecoder().decode(await readWhole(answer)).trim();

export const succeeded = ({ status }: { status: number }) => status >= 200 && status < 300;
