import { createHash, randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { SECOND } from '../durations';
import { Outage } from '../failures';
import type { FileStore } from './file-store';
import { failureOf, isWorthRetrying } from './s3-refusals';

export interface S3Options {
  /** The bucket's address, with the prefix of the keys. It ends in a slash. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

/** For all attempts together, and less than the browser waits for an upload. */
const TIME_LIMIT = 25 * SECOND;
const RETRY_DELAYS = [100, 400];

export function openS3Store({ url, ...account }: S3Options): FileStore {
  // Taken now, because Next later swaps the global for one that may keep answers.
  const { fetch } = globalThis;
  const cache = new Map<string, ArrayBuffer>();

  async function attempt(method: string, id: string, signal: AbortSignal, body?: Uint8Array<ArrayBuffer>) {
    // With the hash signed, the server refuses bytes that changed on the way.
    const hash = createHash('sha256').update(body ?? '');
    const unsigned = { method, url: url + id, headers: { 'x-amz-content-sha256': hash.digest('hex') } };
    const { headers } = await new AwsV4Signer({ ...account, ...unsigned, service: 's3', cache }).sign();
    const response = await fetch(unsigned.url, { method, headers, body, signal, redirect: 'manual' });
    return { status: response.status, headers: response.headers, content: Buffer.from(await response.arrayBuffer()) };
  }

  /** Every request may be repeated, since an id never stands for other bytes. */
  async function send(method: string, id: string, body?: Uint8Array): Promise<Buffer> {
    const signal = AbortSignal.timeout(TIME_LIMIT);
    for (let retries = 0; ; retries++) {
      const answer = await attempt(method, id, signal, body as Uint8Array<ArrayBuffer>).catch(
        (error) => new Outage('document storage', error.cause ?? error),
      );
      const unanswered = answer instanceof Outage;
      if (!unanswered && answer.status < 300) return answer.content;
      const delay = (unanswered || isWorthRetrying(answer)) && RETRY_DELAYS[retries];
      if (!delay || signal.aborted) throw unanswered ? answer : failureOf(answer, account.region);
      await pause(delay);
    }
  }

  const store: FileStore = {
    async put(id, content) {
      await send('PUT', id, content);
    },
    read: (id) => send('GET', id),
    async delete(id) {
      await send('DELETE', id).catch((error) => {
        if (error.code !== 'ENOENT') throw error;
      });
    },
    async check() {
      const id = `health-${randomUUID()}`;
      await store.put(id, Buffer.from(id));
      await store.read(id).finally(() => store.delete(id));
    },
  };
  return store;
}
